import { howMany } from "@naipe/exercise/lists";
import { joined, type Language } from "@naipe/language/facts";
import { capitalised } from "@naipe/language/text";
import { figures, type Markup, markup, page } from "./html.ts";
import { reportFacts } from "./phrases/mod.ts";
import type { Report, StudentRow } from "./report.ts";

/** What a student shares with others: each slip without its own example, or else the verdict. */
function topicsOf({ verdict, meaning, findings }: Report): string[] {
  if (findings.length === 0) return verdict === "AC" ? [] : [capitalised(meaning)];
  // Where it happens is in a sentence of its own, after the first.
  return findings.map(({ does }) => does.replace(/"(?:[^"\\]|\\.)*"/g, "«…»").split(". ")[0]);
}

export function overviewPage(
  rows: StudentRow[],
  problem: string,
  language?: Language,
): Promise<string> {
  const link = ({ report: { program: name }, id, page }: StudentRow): Markup => {
    const hasNamesake = howMany(rows, ({ report }) => report.program === name) > 1;
    return markup`<a href="${encodeURI(page)}">${name || page}${hasNamesake && ` (${id})`}</a>`;
  };
  const had = rows.flatMap((row) => topicsOf(row.report).map((topic) => ({ topic, row })));
  const slips = Array.from(
    Map.groupBy(had, ({ topic }) => topic).values(),
    (all) => ({ topic: all[0].topic, who: [...new Set(all.map(({ row }) => row))] }),
  )
    .sort((a, b) => b.who.length - a.who.length);
  const unsure = rows.filter(({ report }) => report.review);
  const mean = rows.reduce((sum, { report }) => sum + report.credit, 0) / rows.length;

  return page(joined`${reportFacts.overview()} · ${problem}`, [
    markup`<p class="soft">${problem}</p><h1>${reportFacts.overview()}</h1>`,
    figures([
      [reportFacts.students(), rows.length],
      [reportFacts.accepted(), howMany(rows, ({ report }) => report.verdict === "AC")],
      [reportFacts.meanCredit(), reportFacts.percent(mean)],
    ]),
    unsure.length > 0 &&
    markup`<h2>${reportFacts.needsReview()}</h2><ul>${
      unsure.map((row) => markup`<li><b>?</b>${link(row)}: ${row.report.review}</li>`)
    }</ul>`,
    slips.length > 0 && markup`<h2>${reportFacts.slips()}</h2>`,
    slips.map(({ topic, who }) =>
      markup`<section><p><strong>${topic}</strong></p><div class="bar"><i style="width: ${
        Math.round(90 * who.length / slips[0].who.length)
      }%"></i>${who.length}</div><p>${
        who.map((row, i) => [i > 0 && " · ", link(row)])
      }</p></section>`
    ),
    markup`<h2>${reportFacts.students()}</h2><table><tr>${
      [reportFacts.name(), reportFacts.verdict(), reportFacts.scoreTitle(), reportFacts.credit()]
        .map((
          title,
        ) => markup`<th>${title}</th>`)
    }</tr>${
      rows.map((row) => {
        const { verdict, score, credit, review } = row.report;
        return markup`<tr><td>${link(row)}</td><td class="${
          verdict === "AC" ? "good" : "bad"
        }">${verdict}</td><td>${reportFacts.points(score)}</td><td>${reportFacts.percent(credit)}${
          review && " ?"
        }</td></tr>\n`;
      })
    }</table>`,
  ], language);
}
