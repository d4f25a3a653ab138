import { printable } from "@naipe/language/text";
import type { VNode } from "preact";
import type { Example, Report } from "../jobs/report.ts";
import { Drawings } from "./parts.tsx";
import { linkTo, useSite, type Variant } from "./state.ts";

const LONGEST_LINK = 2000;

function ExampleView(
  { example: { input, boxes, drawings }, variant }: { example: Example; variant: Variant },
): VNode {
  const { t, language } = useSite();
  return (
    <>
      <Drawings drawings={drawings} />
      <dl class="outputs">
        {boxes.map(({ title, text }, i) => (
          <div key={i}>
            <dt>{title[language]}</dt>
            <dd>
              <pre>{printable(text[language])}</pre>
            </dd>
          </div>
        ))}
      </dl>
      {input.length < LONGEST_LINK && (
        <a href={linkTo("explain", { problem: variant, input })}>{t.explainCase}</a>
      )}
    </>
  );
}

export function ReportView(
  { report, variant, onSwitch }: {
    report: Report;
    variant: Variant;
    onSwitch(variant: Variant): void;
  },
): VNode {
  const { t, language } = useSite(),
    { verdict, heading, dialect, detail, line, findings, failure } = report;
  const spoken = dialect === "uva" ? "poker-hands-uva" : dialect ? "poker-hands" : variant;
  return (
    <>
      <section class="panel">
        <h2 id="verdict" tabindex={-1} class={verdict === "AC" ? "good" : "bad"}>
          {heading[language]}
        </h2>
        {verdict === "AC" && <p>{t.allRight}</p>}
        {dialect && <p class="soft">{t.speaks(t.problemNames[spoken])}</p>}
        {spoken !== variant && (
          <div class="row">
            <button type="button" class="primary" onClick={() => onSwitch(spoken)}>
              {t.checkAs(t.problemNames[spoken])}
            </button>
          </div>
        )}
        {line && <p>{t.errorOnLine(line)}</p>}
        {report.needsExceptions && <p>{t.noExceptions}</p>}
        {detail && <pre>{printable(detail[language])}</pre>}
      </section>
      {findings.map(({ sentence, rule, example }, i) => (
        <section key={i} class="panel finding">
          <h3>{printable(sentence[language])}</h3>
          <p>{rule[language]}</p>
          <ExampleView example={example} variant={spoken} />
        </section>
      ))}
      {failure && (
        <section class="panel">
          <h3>{failure.title[language]}</h3>
          <ExampleView example={failure.example} variant={variant} />
        </section>
      )}
    </>
  );
}
