// What Explain shows of an input.

import { capitalised, printable } from "@naipe/language/text";
import type { VNode } from "preact";
import type { Case } from "../jobs/explaining.ts";
import type { LineError } from "../jobs/job.ts";
import type { Scan } from "../jobs/scanning.ts";
import { Button, Drawings, save } from "./parts.tsx";
import { useSite } from "./site.ts";

export function Errors(
  { errors, count, onSelect }: {
    errors: LineError[];
    count: number;
    onSelect?(line: number): void;
  },
): VNode {
  const { t, language } = useSite();
  return (
    <>
      {errors.map(({ line, fault, around }, i) => {
        const [before, word, after] = around.map(printable);
        return (
          <section key={i} class="panel finding">
            <h2 class="soft">{t.line(line)}</h2>
            {around.length > 0 && <pre>{before}<mark>{word}</mark>{after}</pre>}
            <p class="bad">{printable(capitalised(fault[language]))}</p>
            {onSelect && (
              <div class="row">
                <Button onClick={() => onSelect(line)}>{t.goToLine}</Button>
              </div>
            )}
          </section>
        );
      })}
      {count > errors.length && <p class="bad">{t.moreErrors(count - errors.length)}</p>}
    </>
  );
}

export function Summary(
  { scan, isChecked, onGo }: { scan: Scan; isChecked: boolean; onGo(place: number): void },
): VNode | null {
  const { t } = useSite();
  const { count, answers, mismatches, wrong } = scan;
  if (!isChecked && !answers) return null;
  return (
    <section class="panel" id="summary">
      <div class="row">
        <p role="status" class={wrong.length > 0 ? "grow bad" : "grow"}>
          <b>{isChecked ? t.compared(count, wrong.length) : t.solved(count)}</b>
          {!answers && (
            <>
              <br />
              {t.notAllChecked}
            </>
          )}
        </p>
        {answers && count > 0 && (
          <Button onClick={() => save(answers, "answers.txt")}>{t.downloadAnswers}</Button>
        )}
      </div>
      {mismatches.map(({ place, expected, got }) => (
        <div key={place} class="row">
          <pre class="grow">{printable(t.mismatch(place, expected ?? "–", got ?? "–"))}</pre>
          {got !== null && <Button onClick={() => onGo(place)}>{t.explainCase}</Button>}
        </div>
      ))}
    </section>
  );
}

interface Paging {
  from: number;
  size: number;
  count: number;
  /** The places of the wrong answers. */
  wrong: number[];
  onGo(place: number): void;
}

export function Pager({ from, size, count, wrong, onGo }: Paging): VNode {
  const { t } = useSite();
  function go(event: SubmitEvent): void {
    event.preventDefault();
    onGo(Number(new FormData(event.currentTarget as HTMLFormElement).get("place")));
  }
  const to = (place: number | false | undefined, label: string): VNode => (
    <Button
      disabled={!place}
      onClick={() => onGo(place as number)}
    >
      {label}
    </Button>
  );
  return (
    <form class="row" onSubmit={go}>
      {to(from > 1 && Math.max(1, from - size), t.earlier)}
      {to(from + size <= count && from + size, t.later)}
      {wrong.length > 1 && to(wrong.findLast((place) => place < from), t.previousWrong)}
      {wrong.length > 1 && to(wrong.find((place) => place > from), t.nextWrong)}
      <label>
        <span>{t.answerNumber}</span>
        <input name="place" type="number" min={1} max={count} required />
      </label>
      <button type="submit">{t.go}</button>
    </form>
  );
}

export function CaseView({ each, onMore }: { each: Case; onMore(steps: number): void }): VNode {
  const { t } = useSite();
  return (
    <section class="panel case" tabindex={-1}>
      <p class="soft">{t.answerOn(each.place, each.line)}: {each.text}</p>
      <h2>{each.answer}</h2>
      {each.theirs !== undefined && <p class="bad">{printable(t.fileHas(each.theirs ?? "–"))}</p>}
      <Drawings drawings={each.drawings} />
      {each.isCut && (
        <div class="row">
          <Button onClick={() => onMore(4 * each.drawings.length)}>{t.showMore}</Button>
        </div>
      )}
    </section>
  );
}
