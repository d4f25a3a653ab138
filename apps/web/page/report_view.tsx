import { isEarned } from "@naipe/judge/marks";
import { printable } from "@naipe/language/text";
import type { Example } from "@naipe/report/report";
import type { VNode } from "preact";
import type { Judged } from "../jobs/judging.ts";
import { Drawings } from "./parts.tsx";
import { linkTo, useSite, type Variant } from "./state.ts";

const LONGEST_LINK = 2000;

function ExampleView(
  { example: { input, boxes, drawings }, variant }: { example: Example; variant: Variant },
): VNode {
  const { t } = useSite();
  return (
    <>
      <Drawings drawings={drawings} />
      <dl class="outputs">
        {boxes.map(({ title, text }, i) => (
          <div key={i}>
            <dt>{title}</dt>
            <dd>
              <pre>{printable(text)}</pre>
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
  { judged: { reports, line, needsExceptions }, variant, onSwitch }: {
    judged: Judged;
    variant: Variant;
    onSwitch(variant: Variant): void;
  },
): VNode {
  const { t, language } = useSite(), report = reports[language];
  const { verdict, meaning, score, dialect, detail, findings, failure, marks, review } = report;
  const spoken = dialect === "uva" ? "poker-hands-uva" : dialect ? "poker-hands" : variant;
  return (
    <>
      <section class="panel">
        <h2 id="verdict" tabindex={-1} class={verdict === "AC" ? "good" : "bad"}>
          {verdict} · {meaning}
          {marks.length > 0 && ` · ${t.score(score)}`}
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
        {needsExceptions && <p>{t.noExceptions}</p>}
        {detail && <pre>{printable(detail.text)}</pre>}
      </section>
      {findings.map(({ sentence, rule, example }, i) => (
        <section key={i} class="panel finding">
          <h3>{printable(sentence)}</h3>
          {rule && <p>{rule}</p>}
          <ExampleView example={example} variant={spoken} />
        </section>
      ))}
      {failure && (
        <section class="panel">
          <h3>{failure.title}</h3>
          <ExampleView example={failure} variant={variant} />
        </section>
      )}
      {failure && marks.length > 0 && (
        <section class="panel" id="marks">
          <h3>{t.credit}: {report.share}</h3>
          {review && <p>{review}</p>}
          {marks.some(isEarned) &&
            marks.filter((mark) => !isEarned(mark)).map(({ id, rule }) => (
              <p key={id}>
                <b class="bad">✗</b> {rule}
              </p>
            ))}
        </section>
      )}
    </>
  );
}
