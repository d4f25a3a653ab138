import { howMany } from "@naipe/exercise/diagnosis";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import { joined, laidOut, type Language, type Words } from "@naipe/language/facts";
import { capitalised } from "@naipe/language/text";
import { creditOf, type Result } from "../classes/grade_student.ts";
import type { Student } from "../classes/roster.ts";
import { figures, type Markup, markup, page } from "./html.ts";
import { pageFacts } from "./phrases/mod.ts";

export interface Row {
  student: Student;
  result: Result;
  /** The path of the student's page, from the output folder. */
  page: string;
}

/** What a student shares with others: each slip without its own example, or else the verdict. */
function topicsOf({ verdict, failure }: Result): Words[] {
  if (!failure?.findings.length) {
    return verdict === "AC" ? [] : [laidOut(capitalised, judgeFacts.meaning(verdict))];
  }
  return failure.findings.map(({ kind, does }) =>
    kind === "memory" ? pageFacts.outOfBounds() : does.replace(/"(?:[^"\\]|\\.)*"/g, "«…»")
  );
}

export function overviewPage(rows: Row[], problem: string, language?: Language): Promise<string> {
  const link = ({ student: { name, id }, page }: Row): Markup => {
    const hasNamesake = howMany(rows, ({ student }) => student.name === name) > 1;
    return markup`<a href="${encodeURI(page)}">${name || page}${hasNamesake && ` (${id})`}</a>`;
  };
  const had = rows.flatMap((row) => topicsOf(row.result).map((topic) => ({ topic, row })));
  const slips = Array.from(
    Map.groupBy(had, ({ topic }) => JSON.stringify(topic)).values(),
    (all) => ({ topic: all[0].topic, who: [...new Set(all.map(({ row }) => row))] }),
  )
    .sort((a, b) => b.who.length - a.who.length);
  const mean = rows.reduce((sum, { result }) => sum + creditOf(result), 0) / rows.length;

  return page(joined`${pageFacts.overview()} · ${problem}`, [
    markup`<p class="soft">${problem}</p><h1>${pageFacts.overview()}</h1>`,
    figures([
      [pageFacts.students(), rows.length],
      [pageFacts.accepted(), howMany(rows, ({ result }) => result.verdict === "AC")],
      [pageFacts.meanCredit(), pageFacts.credit(mean)],
    ]),
    slips.length > 0 && markup`<h2>${pageFacts.slips()}</h2>`,
    slips.map(({ topic, who }) =>
      markup`<section><p><strong>${topic}</strong></p><div class="bar"><i style="width: ${
        Math.round(90 * who.length / slips[0].who.length)
      }%"></i>${who.length}</div><p>${
        who.map((row, i) => [i > 0 && " · ", link(row)])
      }</p></section>`
    ),
    markup`<h2>${pageFacts.students()}</h2><table><tr>${
      [pageFacts.name(), pageFacts.verdict(), pageFacts.score(), pageFacts.rulesRight()].map((
        title,
      ) => markup`<th>${title}</th>`)
    }</tr>${
      rows.map((row) => {
        const { verdict, score } = row.result;
        return markup`<tr><td>${link(row)}</td><td class="${
          verdict === "AC" ? "good" : "bad"
        }">${verdict}</td><td>${pageFacts.points(score)}</td><td>${
          pageFacts.credit(creditOf(row.result))
        }</td></tr>\n`;
      })
    }</table>`,
  ], language);
}
