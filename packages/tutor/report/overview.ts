import { joined, type Language, type Words } from "@naipe/language/facts";
import { best, howMany, times } from "../exercise/lists.ts";
import { isEarned } from "../marks/marks.ts";
import { samePrograms } from "./class_rows.ts";
import { shown } from "./example.ts";
import { type Content, figures, type Markup, markup, page } from "./html.ts";
import { reportFacts } from "./phrases/mod.ts";
import { placeOf, type Report, type StudentRow, type SuspectTest, type Told } from "./report.ts";

const MOST_SLIPS = 12;

export function overviewPage(
  rows: StudentRow[],
  suspects: SuspectTest[],
  problem: string,
  language?: Language,
): Promise<string> {
  const reports = rows.map(({ report }) => report);
  const mean = rows.reduce((sum, { final }) => sum + final, 0) / rows.length;
  return page(joined`${reportFacts.overview()} · ${problem}`, [
    markup`<p class="soft">${problem}</p><h1>${reportFacts.overview()}</h1>`,
    suspectTests(suspects),
    toReview(rows),
    byRule(reports),
    markup`<h2>${reportFacts.spread()}</h2>`,
    figures([
      [reportFacts.students(), rows.length],
      [reportFacts.accepted(), howMany(reports, ({ verdict }) => verdict === "AC")],
      [reportFacts.meanMark(), reportFacts.percent(mean)],
    ]),
    spread(rows),
    slips(rows),
    edits(rows),
    alike(rows),
    everyone(rows),
  ], language);
}

const link = ({ label, page }: StudentRow): Markup =>
  markup`<a href="${encodeURI(page)}">${label}</a>`;
const links = (rows: StudentRow[]): Content => rows.map((row, i) => [i > 0 && " · ", link(row)]);
const commonestFirst = <T>(groups: Map<unknown, T[]>): T[][] =>
  [...groups.values()].sort((a, b) => b.length - a.length);

function suspectTests(suspects: SuspectTest[]): Content {
  return suspects.length > 0 && [
    markup`<h2 class="bad">${reportFacts.suspectTests()}</h2>`,
    suspects.map(({ name, fault, reports }) =>
      markup`<section><p>${reportFacts.suspectTest(name, reports.length, fault)}</p></section>`
    ),
  ];
}

function toReview(rows: StudentRow[]): Content {
  const unsure = rows.filter(({ review }) => review);
  const whyOf = ({ report: { verdict, meaning }, review }: StudentRow): string =>
    ["CE", "NONE"].includes(verdict) ? `${verdict} (${meaning}). ${review}` : review;
  return [
    markup`<h2>${reportFacts.needsReview()} (${unsure.length})</h2>`,
    commonestFirst(Map.groupBy(unsure, whyOf)).map((some) =>
      markup`<section><p>${whyOf(some[0])}</p><p>${links(some)}</p></section>`
    ),
  ];
}

function chart(bars: [label: Words, count: number][], whole: number, kind = ""): Markup {
  return markup`<table class="chart ${kind}">${
    bars.map(([label, count]) =>
      markup`<tr><td>${label}</td><td><div class="bar"><i style="width: ${
        Math.round(100 * count / whole)
      }%"></i></div></td><td>${count}</td></tr>\n`
    )
  }</table>`;
}

/** The rule that fewest have right comes first. */
function byRule(reports: Report[]): Content {
  const ran = reports.filter(({ verdict, marks }) =>
    verdict !== "NONE" && (verdict !== "CE" || marks.some(isEarned))
  );
  if (ran.length === 0) return undefined;
  const earned = Map.groupBy(ran.flatMap(({ marks }) => marks.filter(isEarned)), ({ id }) => id);
  const bars = ran[0].marks.map((
    { id, rule },
  ): [string, number] => [rule, earned.get(id)?.length ?? 0]);
  return [
    markup`<h2>${ran[0].marksTitle}</h2><p class="soft">${reportFacts.howManyPass(ran.length)}</p>`,
    chart(bars.sort((a, b) => a[1] - b[1]), ran.length),
  ];
}

function spread(rows: StudentRow[]): Markup {
  const bars = times(11, (tens): [Words, number] => [
    tens === 10
      ? reportFacts.percent(100)
      : joined`${10 * tens}–${reportFacts.percent(10 * tens + 9)}`,
    howMany(rows, ({ final }) => Math.floor(final / 10) === tens),
  ]);
  return chart(bars.reverse(), Math.max(...bars.map(([, count]) => count)), "short");
}

/** What a student may share with others: each finding, or else the test that they fail. */
function topicsOf({ findings, failure }: Report): Pick<Told, "id" | "does" | "rule" | "example">[] {
  if (findings.length > 0 || !failure) return findings;
  return [{ id: failure.test, does: failure.title, example: failure }];
}

/** Names are folded away, so that the page can be shown in class. */
function slips(rows: StudentRow[]): Content {
  const had = rows.flatMap((row) => topicsOf(row.report).map((topic) => ({ ...topic, row })));
  return had.length > 0 && [
    markup`<h2>${reportFacts.slips()}</h2>`,
    commonestFirst(Map.groupBy(had, ({ id }) => id)).slice(0, MOST_SLIPS).map((all) => {
      // A program with no other fault gives the clearest example.
      const { does, rule, example } = best(
        all,
        ({ row, example }) => -1e6 * row.report.findings.length - example.input.length,
      )!;
      return markup`<section class="slip"><p><strong>${does}</strong></p>${
        rule && markup`<p>${rule}</p>`
      }${shown(example)}<details><summary>${reportFacts.studentCount(all.length)}</summary>${
        links(all.map(({ row }) => row))
      }</details></section>`;
    }),
  ];
}

function edits(rows: StudentRow[]): Content {
  const mended = rows.filter(({ report }) => report.lines?.length);
  return mended.length > 0 &&
    markup`<h2>${reportFacts.editsFound()}</h2><p class="soft">${reportFacts.editsAreYours()}</p>${
      mended.map((row) =>
        markup`<details><summary>${row.label}</summary>${
          row.report.lines!.map((line) =>
            markup`<pre>${placeOf(line)}\n- ${line.code}\n+ ${line.edited}</pre>`
          )
        }</details>`
      )
    }`;
}

function alike(rows: StudentRow[]): Content {
  const groups = samePrograms(rows);
  return groups.length > 0 &&
    markup`<h2>${reportFacts.samePrograms()}</h2><p class="soft">${reportFacts.whatSameMeans()}</p>${
      groups.map((same) => markup`<section>${links(same)}</section>`)
    }`;
}

function everyone(rows: StudentRow[]): Markup {
  const titles = [
    reportFacts.name(),
    reportFacts.verdict(),
    reportFacts.credit(),
    reportFacts.mark(),
  ];
  return markup`<h2>${reportFacts.students()}</h2><table><tr>${
    titles.map((title) => markup`<th>${title}</th>`)
  }</tr>${
    rows.map((row) => {
      const { report: { verdict, credit }, mark, review } = row;
      const tone = verdict === "AC" ? "good" : "bad";
      return markup`<tr><td>${link(row)}</td><td class="${tone}">${verdict}</td><td>${
        reportFacts.percent(credit)
      }${review && " ?"}</td><td>${mark}</td></tr>\n`;
    })
  }</table>`;
}
