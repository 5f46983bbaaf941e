import { MANUALS } from "../generated/manuals";
import type { ProblemInfo } from "../model/engine";
import { Sprite } from "../playground/sprite";
import { usePage } from "../playground/state";
import { afterRender, Button, Dialog, useClose } from "../ui";

export function Examples() {
  const { engine, input, board, problem: current, t, say } = usePage();
  const close = useClose();
  const isCurrent = ({ name }: ProblemInfo) => Number(name === current.name.value);
  const problems = engine.problems.value.toSorted(
    (one, other) => isCurrent(other) - isCurrent(one),
  );
  const show = (problem: ProblemInfo, text: string) => {
    input.showExample(problem, text);
    close();
    afterRender(board.focus);
  };
  return (
    <Dialog id="examples" title={t.examples}>
      {problems.map((problem) => (
        <section key={problem.name}>
          <h3>
            <Sprite problem={problem} />
            {say(problem.title)}
            <small>{problem.number}</small>
          </h3>
          {MANUALS[problem.name]?.examples.map(({ title, text }) => (
            <Button key={text} class="quiet clipped" onClick={() => show(problem, text)}>
              {say(title)}
            </Button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
