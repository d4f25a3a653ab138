import { capitalised } from "@naipe/language/text";
import type { Ref, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { linksFollowed } from "../state/browser.ts";
import { DropZone, useDroppedFiles } from "./dropping.tsx";
import { CaseView, Errors, Pager, Summary } from "./explain_parts.tsx";
import { type OpenFiles, useOpenFiles } from "./open_files.ts";
import { Button, FileButton, focusUnlessTyping, Status } from "./parts.tsx";
import { chosenIn, ProblemPicker, useStatement } from "./problem.tsx";
import { useSite } from "./site.ts";
import { useLiveJob } from "./use_job.ts";

const CASES_AT_ONCE = 20;
const NO_MORE_STEPS = {};

/** What the user has asked to see of some files. */
interface View {
  filesId: number;
  from?: number;
  steps?: Record<number, number>;
}

let lastFilesId = 0;

export function ExplainScreen(): VNode {
  const { state, language } = useSite();
  const { stated } = useStatement();
  const files = useOpenFiles();
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = state[`input:${state.problem}`] ?? stated?.sample.input ?? "";
  const request = {
    ...chosenIn(state),
    input: files.large?.file ?? typed,
    expected: files.answers,
  };
  const filesId = useMemo(() => ++lastFilesId, Object.values(request));

  const scanning = useLiveJob("scanInput", request);
  const scan = scanning.result;
  const [asked, setAsked] = useState<View>();
  const view: View = asked?.filesId === filesId ? asked : { filesId };
  const wrong = useMemo(() => scan?.wrong.filter((place) => place <= scan.count) ?? [], [scan]);
  const from = view.from ?? wrong[0] ?? 1;
  const steps = view.steps ?? NO_MORE_STEPS;
  const explaining = useLiveJob("explainCases", {
    ...request,
    filesId,
    from,
    steps,
    most: CASES_AT_ONCE,
  });
  // The cases stay while more of their steps are on the way.
  const { last } = explaining;
  const cases = last?.filesId === filesId && last.from === from ? last.cases : [];

  const wantsFocus = useRef(false);
  useEffect(() => void (wantsFocus.current = linksFollowed > 0), [linksFollowed]);
  useEffect(() => {
    if (cases.length === 0 || !wantsFocus.current) return;
    wantsFocus.current = false;
    focusUnlessTyping(document.querySelector(".case"));
  });
  function show(place: number): void {
    wantsFocus.current = true;
    setAsked({ filesId, from: place });
  }

  function select(line: number): void {
    const area = box.current!;
    const lines = area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area.scrollTop = area.scrollHeight * (line - 1) / lines.length - area.clientHeight / 2;
  }

  const errors = (scan ?? scanning.progress)?.errors ?? [];
  return (
    <div class="stack">
      <ProblemPicker canShare={!files.large} />
      <div class="columns">
        <Inputs files={files} typed={typed} box={box} />
        <div class="stack">
          <Status job={scanning} />
          <Errors
            errors={errors}
            count={scan?.errorCount ?? 0}
            onSelect={files.large ? undefined : select}
          />
          {scan?.warning && <p class="panel finding">{capitalised(scan.warning[language])}</p>}
          {scan && <Summary scan={scan} isChecked={!!files.answers} onGo={show} />}
          {scan && (scan.count > CASES_AT_ONCE || from > 1) && (
            <Pager
              from={from}
              size={CASES_AT_ONCE}
              count={scan.count}
              wrong={wrong}
              onGo={(place) => setAsked({ filesId, from: place })}
            />
          )}
          {scan && <Status job={explaining} />}
          {cases.map((each) => (
            <CaseView
              key={each.place}
              each={each}
              onMore={(count) => setAsked({ ...view, steps: { ...steps, [each.place]: count } })}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

function Inputs(
  { files, typed, box }: { files: OpenFiles; typed: string; box: Ref<HTMLTextAreaElement> },
): VNode {
  const { t, store, state } = useSite();
  const { large, answers, notice } = files;
  useDroppedFiles("explain", (dropped) => files.openDropped(dropped, files.openInput));
  return (
    <div class="stack">
      {notice && <p class="panel finding" role="status">{notice}</p>}
      <label>
        <span>{large ? t.startOf(large.file.name) : t.typeInput}</span>
        <textarea
          ref={box}
          rows={10}
          spellcheck={false}
          readOnly={!!large}
          value={large?.start ?? typed}
          onInput={({ currentTarget }) =>
            store.update({ [`input:${state.problem}`]: currentTarget.value })}
        />
      </label>
      <div class="row">
        <FileButton label={t.openFile} onFile={files.openInput} />
        {large && <Button onClick={files.closeInput}>{t.close(large.file.name)}</Button>}
      </div>
      <DropZone onFiles={(dropped) => files.openDropped(dropped, files.openAnswers)}>
        <div class="row">
          <FileButton label={t.checkAnswers} onFile={files.openAnswers} />
          {answers && <Button onClick={files.closeAnswers}>{t.close(answers.name)}</Button>}
        </div>
      </DropZone>
    </div>
  );
}
