import { capitalised, printable } from "@naipe/language/text";
import { isEarned } from "@naipe/tutor/marks/marks";
import type { Example, Report } from "@naipe/tutor/report/report";
import type { VNode } from "preact";
import type { Reports, Variant } from "../jobs/job.ts";
import type { Judged } from "../jobs/judging.ts";
import { linkOf } from "../state/link.ts";
import { Boxes, Button, Drawings } from "./parts.tsx";
import { useSite } from "./site.ts";

const LONGEST_CASE = 2000;

interface Props {
  judged: Judged;
  /** Of the heading. */
  id?: string;
  onSwitch?(variant: Variant): void;
}

export function JudgedView(props: Props): VNode {
  const { t, language } = useSite(), { judged: { reports, trial, limit }, id } = props;
  if (reports) return <ReportView {...props} reports={reports} />;
  if (!trial) {
    return (
      <section class="panel finding">
        <h2 id={id} tabindex={-1}>{t.cannotJudge}</h2>
        <p>
          {limit!.kind === "library" ? t.lacks(limit!.name) : t.limits[limit!.kind]}{" "}
          {limit!.kind !== "busy" && t.runItAtHome}
        </p>
      </section>
    );
  }
  return (
    <section class="panel" id="trial">
      <p role="status" class={trial.isRight ? "good" : "bad"}>
        <b>{trial.isRight ? t.sameOutput : t.otherOutput}</b>
      </p>
      {trial.doubt && <p>{t.notLegal} {printable(trial.doubt[language])}</p>}
      {trial.fault && <pre>{printable(capitalised(trial.fault[language]))}</pre>}
      <Boxes
        boxes={[{ title: t.rightOutput, text: trial.expected }, {
          title: t.yourOutput,
          text: trial.got,
        }]}
      />
    </section>
  );
}

function ExampleView(
  { example: { input, boxes, drawings }, problem }: { example: Example; problem: Variant },
): VNode {
  const { t, state } = useSite();
  return (
    <>
      <Drawings drawings={drawings} />
      <Boxes boxes={boxes} />
      {input.length < LONGEST_CASE && (
        <a href={linkOf({ ...state, screen: "explain", problem, [`input:${problem}`]: input })}>
          {t.explainCase}
        </a>
      )}
    </>
  );
}

function ReportView(
  { reports, judged: { line, mayLack }, id, onSwitch }: Props & { reports: Reports },
): VNode {
  const { t, language, state: { problem } } = useSite(), report = reports[language];
  const { verdict, meaning, score, dialect, detail, findings, failure, marks, review } = report;
  // House rules say which dialect they are in.
  const spoken = report.isOtherDialect && problem !== "house"
    ? dialect === "uva" ? "poker-hands-uva" : "poker-hands"
    : undefined;
  return (
    <>
      <section class="panel">
        <h2 id={id} tabindex={-1} class={verdict === "AC" ? "good" : "bad"}>
          {verdict} · {meaning}
          {marks.length > 0 && ` · ${t.score(score)}`}
        </h2>
        {verdict === "AC" && <p>{t.allRight}</p>}
        {report.notes?.map((note) => <p key={note}>{printable(note)}</p>)}
        {spoken && onSwitch && (
          <div class="row">
            <Button class="primary" onClick={() => onSwitch(spoken)}>
              {t.checkAs(t.problemNames[spoken])}
            </Button>
          </div>
        )}
        {line && <p>{t.errorOnLine(line)}</p>}
        {mayLack && <p>{t.mayLack} {t.runItAtHome}</p>}
        {detail && <pre>{printable(detail.text)}</pre>}
      </section>
      {findings.map(({ sentence, rule, example }, i) => (
        <section key={i} class="panel finding">
          <h3>{printable(sentence)}</h3>
          {rule && <p>{rule}</p>}
          <ExampleView example={example} problem={spoken ?? problem} />
        </section>
      ))}
      {failure && (
        <section class="panel">
          <h3>{failure.title}</h3>
          <ExampleView example={failure} problem={problem} />
        </section>
      )}
      {verdict !== "CE" && marks.length > 0 && (
        <section class="panel" id="marks">
          <h3>{t.credit}: {report.share}</h3>
          {review && <p>{review}</p>}
          {marks.some(isEarned) && <Rules marks={marks} />}
        </section>
      )}
    </>
  );
}

/** Those that are wrong, and those that are not known. */
function Rules({ marks }: Pick<Report, "marks">): VNode {
  const { t } = useSite();
  const { wrong = [], unknown = [] } = Object.groupBy(marks, ({ shown }) => shown);
  return (
    <>
      {wrong.map(({ id, rule }) => (
        <p key={id}>
          <b class="bad">✗</b> {rule}
        </p>
      ))}
      {unknown.length > 0 && <p>{t.notKnown}</p>}
      {unknown.map(({ id, rule }) => (
        <p key={id}>
          <b>?</b> {rule}
        </p>
      ))}
    </>
  );
}
