import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bytesIn, COMPILER_OF, type SourceLanguage } from "../site/assets.ts";
import { Editor } from "./editor.tsx";
import { Cards, DropZone, FileButton, ProblemPicker, save, Select, Status } from "./parts.tsx";
import { ReportView } from "./report_view.tsx";
import { choiceOf, useSite, useStored, type Variant } from "./state.ts";
import { useJob } from "./use_job.ts";

const SOURCE_LANGUAGES: Record<SourceLanguage, string> = {
  cpp: "C++",
  c: "C",
  python: "Python",
  javascript: "JavaScript",
};
const BY_EXTENSION: Record<string, SourceLanguage> = {
  c: "c",
  cc: "cpp",
  cpp: "cpp",
  cxx: "cpp",
  py: "python",
  js: "javascript",
  cjs: "javascript",
  mjs: "javascript",
};
const LARGEST_SOURCE = 2 ** 20;

/** What a pasted program is plainly written in. */
function languageOf(source: string): SourceLanguage | undefined {
  if (/^\s*#\s*include/m.test(source)) return /\bstd\b|<\w+>/.test(source) ? "cpp" : "c";
  if (/\brequire\(|^\s*(const|let) \w/m.test(source)) return "javascript";
  return /^(def |for .*:$|from \w+ import|import \w+$)/m.test(source) ? "python" : undefined;
}

export function CheckScreen(
  { variant, onVariant }: { variant: Variant; onVariant(variant: Variant): void },
): VNode {
  const { t, language: spoken, assets } = useSite();
  const [source, setSource] = useStored<string>("source", ""),
    [language, setLanguage] = useStored<SourceLanguage>("source-language", "cpp");
  const [refusal, setRefusal] = useState("");
  const judging = useJob("judgeSource"), atHome = useJob("judgeOutput"), test = useJob("testInput");
  const choice = choiceOf(variant), compiler = COMPILER_OF[language];
  const megabytes = compiler ? Math.round(bytesIn(assets[compiler]) / 1e6) : 0;
  const judged = judging.progress || atHome.progress ? undefined : judging.result ?? atHome.result;

  useEffect(() => test.result && save(test.result, "test.txt"), [test.result]);
  useEffect(() => document.getElementById("verdict")?.focus(), [judged]);

  function clear(): void {
    judging.stop();
    atHome.stop();
    setRefusal("");
  }

  function check(as = variant): void {
    clear();
    onVariant(as);
    if (source.trim()) judging.start({ ...choiceOf(as), source, language, assets });
    else setRefusal(t.pasteHere);
  }

  function load(text: string, as: SourceLanguage): void {
    clear();
    setSource(text);
    setLanguage(as);
  }

  async function open(file: File): Promise<void> {
    const as = BY_EXTENSION[file.name.split(".").at(-1)!.toLowerCase()];
    if (as && file.size <= LARGEST_SOURCE) load(await file.text(), as);
    else setRefusal(t.notSource(file.name));
  }

  function edit(text: string): void {
    const pasted = Math.abs(text.length - source.length) > 40;
    setSource(text);
    if (pasted) setLanguage(languageOf(text) ?? language);
  }

  function checkOutput(output: File): void {
    clear();
    atHome.start({ ...choice, output });
  }

  const exampleLanguage = language === "c" || language === "cpp" && source ? "c" : "python";
  return (
    <div class="stack">
      <ProblemPicker variant={variant} onChange={(next) => (clear(), onVariant(next))} />
      <div class="columns">
        <div class="stack">
          <DropZone onFile={open}>
            <div class="row">
              <Select
                label={t.writtenIn}
                value={language}
                options={SOURCE_LANGUAGES}
                onChange={setLanguage}
              />
              <FileButton label={t.openFile} onFile={open} />
              <button
                type="button"
                onClick={() =>
                  load(assets.examples[choice.problem][exampleLanguage], exampleLanguage)}
              >
                {t.example}
              </button>
            </div>
            <Editor
              source={source}
              language={language}
              onChange={edit}
              onRun={check}
              error={judged?.line
                ? { line: judged.line, message: judged.reports[spoken].detail!.text }
                : undefined}
            />
            <div class="row">
              <button type="button" class="primary" onClick={() => check()}>{t.check}</button>
            </div>
            {megabytes > 0 && <p class="soft">{t.firstDownload(megabytes)}</p>}
          </DropZone>
          <details>
            <summary>{t.otherLanguage}</summary>
            <DropZone onFile={checkOutput}>
              <p>{t.runAtHome}</p>
              <div class="row">
                <button type="button" onClick={() => test.start(choice)}>{t.downloadTest}</button>
                <FileButton label={t.openOutput} onFile={checkOutput} />
              </div>
            </DropZone>
          </details>
        </div>
        <div class="stack">
          {refusal && <p class="panel bad" role="alert">{refusal}</p>}
          {[judging, atHome, test].map((job, i) => (
            <Status key={i} job={job} megabytes={megabytes} />
          ))}
          {judged
            ? <ReportView judged={judged} variant={variant} onSwitch={check} />
            : !judging.progress && (
              <section class="panel">
                <h2>{t.welcome}</h2>
                <Cards cards={["A♠", "A♥", "K♣", "9♦", "7♠"]} marked={[2]} />
                {t.howItWorks.map((sentence) => <p key={sentence}>{sentence}</p>)}
              </section>
            )}
        </div>
      </div>
    </div>
  );
}
