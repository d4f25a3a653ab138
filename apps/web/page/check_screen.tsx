import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Variant } from "../jobs/job.ts";
import { bytesIn, COMPILER_OF, type SourceLanguage } from "../site/assets.ts";
import { programSlot, SOURCE_LANGUAGES, type State } from "../state/fields.ts";
import { DropZone, useDroppedFiles } from "./dropping.tsx";
import { Editor } from "./editor.tsx";
import { Button, FileButton, focusUnlessTyping, save, Select, Status } from "./parts.tsx";
import { chosenIn, ProblemPicker, Statement, useStatement } from "./problem.tsx";
import { JudgedView } from "./report_view.tsx";
import { useSite } from "./site.ts";
import { foreignLanguage, languageOfFile, likelierLanguage } from "./source_language.ts";
import { type Bench, useJob } from "./use_job.ts";

const LARGEST_SOURCE = 2 ** 20;

export function CheckScreen(): VNode {
  const { t, store, state, language: spoken, assets } = useSite(),
    { stated, status } = useStatement();
  const { problem, example } = state,
    chosen = chosenIn(state),
    language = example || state["source-language"];
  const examples = assets.examples[problem], slot = programSlot(state);
  const source = store.program;
  const input = state[`trial:${problem}`] ?? stated?.sample.input ?? "";

  const [refusal, setRefusal] = useState(""), otherLanguage = useRef<HTMLDetailsElement>(null);
  const [output, setOutput] = useState(() => new File([], ""));
  const bench = useRef<Bench>({}).current, submission = { ...chosen, source, language, assets };
  const judging = useJob("judgeSource", submission, bench),
    trying = useJob("judgeSource", { ...submission, input }, bench);
  const finding = useJob("findLine", submission, bench);
  const atHome = useJob("judgeOutput", { ...chosen, output }), test = useJob("testInput", chosen);
  const compiler = COMPILER_OF[language],
    megabytes = compiler ? Math.round(bytesIn(assets[compiler]) / 1e6) : 0;
  const likelier = !example && likelierLanguage(source, language);
  // While a program is mended, its report stays, marked as old. It means nothing for another one.
  const subject = `${slot} ${chosen.house}`, checked = useRef("");
  const shown = judging.result ? judging : atHome,
    judged = checked.current === subject ? shown.result : undefined;

  useEffect(() => test.result && save(test.result, "test.txt"), [test.result]);
  useEffect(() => focusUnlessTyping(document.getElementById("verdict")), [shown.result]);
  useEffect(() => setRefusal(""), [subject, source]);
  useEffect(() => {
    if (checked.current !== subject) {
      [judging, trying, finding, atHome].forEach((job) => job.clear());
    }
  }, [subject]);

  function refuse(text: string): void {
    setRefusal(`${text} ${t.runItAtHome}`);
    otherLanguage.current!.open = true;
  }

  function canRun(): boolean {
    const foreign = foreignLanguage({ source });
    checked.current = subject;
    if (foreign) refuse(t.isForeign(foreign));
    else setRefusal(source.trim() ? "" : t.pasteHere);
    return !foreign && source.trim() !== "";
  }

  function check(): void {
    finding.clear();
    atHome.clear();
    if (canRun()) judging.start();
    else judging.clear();
  }

  /** Puts a program in its own place, and shows that. */
  function load(
    text: string,
    place: Partial<State>,
    origin: "typing" | "outside" = "typing",
  ): State {
    const choices = { problem, "source-language": language, example: "" as const, ...place },
      next = { ...state, ...choices };
    store.replace({ ...choices, [programSlot(next)]: text }, origin);
    return next;
  }

  function checkAs(variant: Variant): void {
    checked.current = `${programSlot(load(source, { problem: variant }))} `;
    judging.start({ variant });
  }

  const alone = (use: (file: File) => void) => (files: File[]): void =>
    files.length === 1 ? use(files[0]) : refuse(t.oneFile);
  useDroppedFiles("check", alone(open));

  async function open(file: File): Promise<void> {
    const own = languageOfFile(file.name), foreign = foreignLanguage({ name: file.name });
    if (own && file.size <= LARGEST_SOURCE) {
      load(await file.text(), { "source-language": own }, "outside");
    } else refuse(foreign ? t.isForeign(foreign) : t.notSource(file.name));
  }

  function checkOutput(file: File): void {
    checked.current = subject;
    judging.clear();
    setRefusal("");
    setOutput(file);
    atHome.start({ output: file });
  }

  const mayFind = shown === judging && !shown.isOld && judged?.reports?.[spoken].failure;
  const pointed = mayFind && !finding.isOld ? finding.result : undefined;
  const error = judged?.line && !shown.isOld
    ? { line: judged.line, message: judged.reports![spoken].detail!.text }
    : pointed?.lines[0] && { line: pointed.lines[0].line, message: pointed.about[spoken] };
  return (
    <div class="stack">
      <ProblemPicker />
      <div class="columns">
        <div class="stack">
          <DropZone onFiles={alone(open)}>
            <div class="row">
              <Select<SourceLanguage>
                label={t.writtenIn}
                value={language}
                options={SOURCE_LANGUAGES}
                onChange={(next) => store.update({ "source-language": next, example: "" })}
              />
              <FileButton label={t.openFile} onFile={open} />
              {example
                ? <Button onClick={() => store.update({ example: "" })}>{t.myProgram}</Button>
                : examples && (
                  <Button
                    onClick={() =>
                      store.update({
                        example: language === "c" || language === "cpp" && source
                          ? language
                          : "python",
                      })}
                  >
                    {t.example}
                  </Button>
                )}
              {example && state[slot] !== undefined && (
                <Button onClick={() => store.replace({ [slot]: undefined }, "outside")}>
                  {t.restoreExample}
                </Button>
              )}
            </div>
            <Editor
              key={`${problem} ${language}`}
              source={source}
              language={language}
              onChange={(text) => store.typeProgram(text)}
              onRun={check}
              error={error}
            />
            <div class="row">
              <Button class="primary" onClick={check}>{t.check}</Button>
              {likelier && (
                <Button onClick={() => load(source, { "source-language": likelier })}>
                  {t.isItIn(SOURCE_LANGUAGES[likelier])}
                </Button>
              )}
            </div>
            {megabytes > 0 && <p class="soft">{t.firstDownload(megabytes)}</p>}
          </DropZone>
          <details>
            <summary>{t.ownInput}</summary>
            <div class="stack">
              <label>
                <span>{t.yourInput}</span>
                <textarea
                  rows={4}
                  spellcheck={false}
                  value={input}
                  onInput={({ currentTarget }) =>
                    store.update({ [`trial:${problem}`]: currentTarget.value })}
                />
              </label>
              <div class="row">
                <Button onClick={() => canRun() && trying.start()}>{t.run}</Button>
              </div>
              {(trying.progress || !trying.isOld) && <Status job={trying} megabytes={megabytes} />}
              {trying.result && !trying.isOld && <JudgedView judged={trying.result} />}
            </div>
          </details>
          <details ref={otherLanguage}>
            <summary>{t.otherLanguage}</summary>
            <DropZone onFiles={alone(checkOutput)}>
              <p>{t.runAtHome}</p>
              <div class="row">
                <Button onClick={test.start}>{t.downloadTest}</Button>
                <FileButton label={t.openOutput} onFile={checkOutput} />
              </div>
            </DropZone>
          </details>
        </div>
        <div class="stack">
          {refusal && <p class="panel bad" role="alert">{refusal}</p>}
          <Status job={{ ...judging, start: check }} megabytes={megabytes} />
          <Status job={atHome} />
          <Status job={test} />
          {judged
            ? (
              <div class={shown.isOld ? "stack old" : "stack"} id="report">
                {shown.isOld && <p class="panel finding" role="status">{t.oldReport}</p>}
                {shown === atHome && <p class="panel">{t.aboutOutput(output.name)}</p>}
                <JudgedView judged={judged} id="verdict" onSwitch={example ? undefined : checkAs} />
                {mayFind && !pointed && !finding.progress && (
                  <div class="row">
                    <Button onClick={() => finding.start()}>{t.findLine}</Button>
                  </div>
                )}
                {(finding.progress || !finding.isOld) && <Status job={finding} />}
                {pointed && (
                  <section class="panel finding" id="lines" role="status">
                    <p>{pointed.about[spoken]}</p>
                    {pointed.lines.map(({ line, code }) => (
                      <pre key={line}>{t.line(line)}: {code}</pre>
                    ))}
                  </section>
                )}
              </div>
            )
            : !judging.progress && (
              <section class="panel">
                <h2>{t.welcome}</h2>
                {t.howItWorks.map((sentence) => <p key={sentence}>{sentence}</p>)}
              </section>
            )}
          {stated ? <Statement stated={stated} /> : status}
        </div>
      </div>
    </div>
  );
}
