import { capitalised, printable, shorten } from "@naipe/language/text";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Case } from "../jobs/explaining.ts";
import type { FileOutcome } from "../jobs/large_files.ts";
import {
  Drawings,
  DropZone,
  FileButton,
  ProblemPicker,
  save,
  ShareButton,
  Status,
} from "./parts.tsx";
import { choiceOf, linkTo, useSite, type Variant } from "./state.ts";
import { useJob } from "./use_job.ts";

/** A larger file is streamed, and only its start is explained. */
const LARGEST_TYPED = 20_000;
const AROUND_FAULT = 60;

function CaseView({ each }: { each: Case }): VNode {
  const { t, language } = useSite();
  if ("fault" in each) {
    const before = each.text.slice(0, each.column - 1),
      [, word, after] = /^(\S{0,20})(.*)/s.exec(each.text.slice(before.length))!;
    return (
      <section class="panel finding">
        <h2 class="soft">{t.line(each.line)}</h2>
        <pre>{printable(before.slice(-AROUND_FAULT))}<mark>{printable(word)}</mark>{printable(shorten(after.trimEnd(), AROUND_FAULT))}</pre>
        <p class="bad">{printable(capitalised(each.fault[language]))}</p>
      </section>
    );
  }
  return (
    <section class="panel">
      <p class="soft">{t.line(each.line)}: {each.text}</p>
      <h2>{each.answer}</h2>
      <Drawings drawings={each.drawings} />
      {each.isCut && <p>…</p>}
    </section>
  );
}

function FileView(
  { outcome: { count, answers, mismatches, shown, fault } }: { outcome: FileOutcome },
): VNode {
  const { t, language } = useSite();
  return (
    <section class="panel" id="file-outcome">
      <h2 class={fault || mismatches > 0 ? "bad" : "good"}>
        {answers ? t.solved(count) : t.compared(count, mismatches)}
      </h2>
      {fault && <p class="bad">{printable(fault[language])}</p>}
      {shown.map(({ place, expected, got }) => (
        <pre key={place}>{printable(t.mismatch(place, expected ?? "–", got ?? "–"))}</pre>
      ))}
      {answers && (
        <div class="row">
          <button type="button" class="primary" onClick={() => save(answers, "answers.txt")}>
            {t.downloadAnswers}
          </button>
        </div>
      )}
    </section>
  );
}

export function ExplainScreen(
  { variant, onVariant, linked }: {
    variant: Variant;
    onVariant(variant: Variant): void;
    linked: string | null;
  },
): VNode {
  const { t, language, assets } = useSite(), choice = choiceOf(variant);
  const [typed, setTyped] = useState(linked), [file, setFile] = useState<File>();
  const explaining = useJob("explainText"), solving = useJob("solveFile");
  const input = typed ?? assets.examples[choice.problem].input, { result } = explaining;

  useEffect(() => {
    const timer = setTimeout(() => explaining.start({ ...choice, input }), 150);
    return () => clearTimeout(timer);
  }, [input, variant]);
  useEffect(() => file ? solving.start({ ...choice, file }) : solving.stop(), [file, variant]);

  async function open(opened: File): Promise<void> {
    const start = await opened.slice(0, LARGEST_TYPED).text();
    const wholeLines = opened.size > LARGEST_TYPED
      ? start.slice(0, start.lastIndexOf("\n") + 1)
      : start;
    // The start of a race has no answers of its own.
    setTyped(opened.size > LARGEST_TYPED && variant === "poker-race" ? "" : wholeLines);
    setFile(opened);
  }

  const checkAgainst = (expected: File): void =>
    solving.start({ ...choice, file: file ?? new File([input], "input"), expected });
  return (
    <div class="stack">
      <ProblemPicker variant={variant} onChange={onVariant} />
      <div class="columns">
        <DropZone onFile={open}>
          <label>
            <span>{file && file.size > LARGEST_TYPED ? t.startOf(file.name) : t.typeInput}</span>
            <textarea
              rows={10}
              spellcheck={false}
              value={input}
              onInput={({ currentTarget }) => (setTyped(currentTarget.value), setFile(undefined))}
            />
          </label>
          <div class="row">
            <FileButton label={t.openFile} onFile={open} />
            <FileButton label={t.checkAnswers} onFile={checkAgainst} />
            {!file && input.length < LARGEST_TYPED && (
              <ShareButton link={linkTo("explain", { problem: variant, input })} />
            )}
          </div>
          <Status job={solving} />
          {solving.result && !solving.progress && <FileView outcome={solving.result} />}
        </DropZone>
        <div class="stack">
          {!explaining.progress && <Status job={explaining} />}
          {result?.warning && <p class="panel finding">{capitalised(result.warning[language])}</p>}
          {result?.cases.map((each, i) => <CaseView key={i} each={each} />)}
          {result?.hasMore && <p class="soft">{t.onlyFirst(result.cases.length)}</p>}
        </div>
      </div>
    </div>
  );
}
