// Runs inline, so that there is a message and a retry even when the page's script fails to load.

const field = document.querySelector<HTMLTextAreaElement>("#input");
const banner = document.querySelector<HTMLElement>("#failure");
const retry = document.querySelector<HTMLElement>("#retry");

if (field && banner && retry) {
  // What was typed rides over the reload in the history entry.
  field.value ||= history.state?.typed ?? "";
  history.replaceState(null, "");
  retry.onclick = () => {
    history.replaceState({ typed: field.value }, "");
    location.reload();
  };
  const onError = ({ target }: Event) => {
    if (target instanceof HTMLScriptElement) banner.hidden = false;
  };
  addEventListener("error", onError, true);
}
