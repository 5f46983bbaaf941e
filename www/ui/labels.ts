// Dresses index.html: its data-text, data-label and data-icon attributes, language and theme.

import { effect } from "@preact/signals-core";
import { dark, language } from "../settings";
import { t } from "../text";
import { fill, label } from "./dom";
import { type Icon, icon } from "./icons";

export function mountLabels(): void {
  const elements = document.querySelectorAll<HTMLElement>("[data-text], [data-label], [data-icon]");
  effect(() => {
    const word = (key: string) => String(t.value[key as keyof typeof t.value]);
    document.documentElement.lang = language.value;
    document.title = t.value.pageTitle;
    for (const element of elements) {
      const { text, label: name, icon: picture } = element.dataset;
      if (name) label(element, word(name));
      if (text || picture) fill(element, picture && icon(picture as Icon), text && word(text));
    }
  });
  effect(() => {
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  });
}
