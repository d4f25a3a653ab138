// The choice of a problem, and its statement.

import { capitalised } from "@naipe/language/text";
import type { ComponentChildren, VNode } from "preact";
import type { Chosen, Text, Variant } from "../jobs/job.ts";
import type { Stated } from "../jobs/statement.ts";
import type { State } from "../state/fields.ts";
import { Boxes, FileButton, Select, ShareButton, Status } from "./parts.tsx";
import { useSite } from "./site.ts";
import { useLiveJob } from "./use_job.ts";

const LARGEST_RULES = 64 * 1024;
const BUILT_IN: Partial<Record<Variant, Stated>> = await (await fetch("statements.json")).json();

export const chosenIn = ({ problem, house = "" }: State): Chosen => ({
  variant: problem,
  house: problem === "house" ? house : "",
});

/** `status` says why house rules have no statement. */
export function useStatement(): { stated?: Stated; status: VNode } {
  const chosen = chosenIn(useSite().state),
    job = useLiveJob("stateExercise", chosen, chosen.variant === "house");
  return { stated: BUILT_IN[chosen.variant] ?? job.result, status: <Status job={job} /> };
}

export function ProblemPicker({ canShare = true }: { canShare?: boolean }): VNode {
  const { t, store, state: { problem, house } } = useSite();
  const open = async (file: File): Promise<void> =>
    store.replace(
      { problem: "house", house: await file.slice(0, LARGEST_RULES).text() },
      "outside",
    );
  return (
    <div class="row">
      <Select<Variant>
        label={t.problem}
        value={problem}
        options={{
          ...t.problemNames,
          ...(house || problem === "house") && { house: t.houseRules },
        }}
        onChange={(next) => store.update({ problem: next })}
      />
      <FileButton label={t.openRules} onFile={open} />
      {canShare && <ShareButton />}
    </div>
  );
}

export function Statement(
  { stated: { title, task, rules, input, output, credit, sample } }: { stated: Stated },
): VNode {
  const { t, language } = useSite();
  const said = (text: Text): ComponentChildren =>
    capitalised(text[language]).split("`").map((piece, i) =>
      i % 2 ? <code key={i}>{piece}</code> : piece
    );
  return (
    <section class="panel" id="statement">
      <h2>{title[language]}</h2>
      <p>{said(task)}</p>
      <details>
        <summary>{t.rules}</summary>
        <ul>{rules.map((rule, i) => <li key={i}>{said(rule)}.</li>)}</ul>
      </details>
      <p>
        <b>{t.input}.</b> {said(input)}
      </p>
      <p>
        <b>{t.output}.</b> {said(output)}
      </p>
      <Boxes
        boxes={[{ title: t.sampleInput, text: sample.input }, {
          title: t.sampleOutput,
          text: sample.expected,
        }]}
      />
      <p class="soft">{said(credit)}</p>
    </section>
  );
}
