import { type Language, say } from "@naipe/language/facts";
import { capitalised, filledLines, shorten } from "@naipe/language/text";
import { isEarned } from "../marks/marks.ts";
import type { Code } from "./code.ts";
import { shown } from "./example.ts";
import { type Content, figures, markup, page } from "./html.ts";
import { reportFacts } from "./phrases/mod.ts";
import { type Example, placeOf, type Report, type Standing, type StudentRow } from "./report.ts";

const LONGEST_COMMENT = 300;

/** It shows nothing of any other student. */
export function feedbackPage(
  { report, mark, isByHand, comment }: Pick<StudentRow, "report" | keyof Standing>,
  problem: string,
  language?: Language,
): Promise<string> {
  const { program: name, entry, verdict, detail, findings, failure, marks, review, code } = report;
  const tone = verdict === "AC" ? "good" : "bad";
  const top = [
    markup`<p class="soft">${problem}${entry && ` · ${entry}`}</p><h1>${name}</h1>`,
    figures([
      [reportFacts.mark(), mark],
      [reportFacts.verdict(), markup`<span class="${tone}">${verdict} · ${report.meaning}</span>`],
    ]),
    isByHand && markup`<p>${reportFacts.givenByHand()}</p>`,
    !isByHand && review && markup`<p><strong>${reportFacts.unsureMark()}:</strong> ${review}</p>`,
    comment &&
    markup`<section><p class="soft">${reportFacts.teachersComment()}</p>${
      paragraphs(comment)
    }</section>`,
    report.notes?.map((note) => markup`<p>${note}</p>`),
  ];
  // Each example is shown once, where it first comes.
  const examples = [...findings.map(({ example }) => example), ...failure ? [failure] : []];
  const firstWith = ({ input, got }: Example): Example =>
    examples.find((each) => each.input === input && each.got === got)!;
  const isFailure = (example: Example): boolean => !!failure && firstWith(failure) === example;
  const why = failure?.why &&
    markup`<p class="soft">${failure.why.title}</p><pre>${failure.why.text}</pre>`;
  const told = [
    findings.length > 0 && markup`<h2>${reportFacts.findings()}</h2>`,
    findings.map(({ sentence, rule, example }) =>
      markup`<section><p><strong>${sentence}</strong></p>${rule && markup`<p>${rule}</p>`}${
        firstWith(example) === example && [shown(example), isFailure(example) && why]
      }</section>`
    ),
    report.aboutLines &&
    markup`<h2>${reportFacts.whereToLook()}</h2><section><p>${report.aboutLines}</p>${
      report.lines!.map((line) => markup`<pre>${placeOf(line)}: ${shorten(line.code, 300)}</pre>`)
    }</section>`,
    detail && markup`<h2>${detail.title}</h2><section><pre>${detail.text}</pre></section>`,
    failure && firstWith(failure) === failure &&
    markup`<h2>${failure.title}</h2><section>${shown(failure)}${why}</section>`,
    report.secretFailures.length > 0 &&
    markup`<h2>${reportFacts.secretTests()}</h2><section>${
      report.secretFailures.map((failure) => markup`<p>${failure}</p>`)
    }</section>`,
    marks.some(isEarned) &&
    markup`<h2>${report.marksTitle}</h2><p class="soft">${reportFacts.passes(report.tally)}</p>${
      ruleList(report)
    }`,
  ];
  const body = code
    ? markup`<div class="beside"><div>${told}</div>${listing(code, report)}</div>`
    : told;
  return page(`${name} · ${problem}`, [top, body], language);
}

function ruleList({ marks, verdict }: Report): Content {
  const { wrong = [], right = [], unknown = [] } = Object.groupBy(marks, ({ shown }) => shown);
  const items = (some: Report["marks"], sign: Content): Content =>
    some.map(({ rule }) => markup`<li>${sign}${rule}</li>`);
  return [
    markup`<ul>${items(wrong, markup`<b class="bad">✗</b>`)}${
      items(right, markup`<b class="good">✓</b>`)
    }</ul>`,
    // What a free form leaves unchecked is no concern of an accepted program.
    unknown.length > 0 && verdict !== "AC" &&
    markup`<p class="soft">${reportFacts.notKnown()}</p><ul>${
      items(unknown, markup`<b class="soft">?</b>`)
    }</ul>`,
  ];
}

function listing({ files, linesLeftOut }: Code, { findings, lines = [] }: Report): Content {
  const named = [...findings.map(({ place }) => place), ...lines.map(placeOf)];
  return markup`<div class="code"><h2>${reportFacts.yourCode()}</h2>${
    files.map(({ name, lines }) =>
      markup`<section><p class="soft">${name}</p><pre>${
        lines.map((line, i) =>
          named.includes(`${name}:${i + 1}`)
            ? markup`<mark>${line}</mark>`
            : markup`<span>${line}</span>`
        )
      }</pre></section>`
    )
  }${linesLeftOut > 0 && markup`<p class="soft">${reportFacts.moreLines(linesLeftOut)}</p>`}</div>`;
}

function paragraphs(text: string): Content {
  return filledLines(text.replaceAll("\t", " ")).map((line) => markup`<p>${line}</p>`);
}

/** A few lines of HTML, for the cell of a worksheet. It leaves the mark to the cell beside it. */
export function feedbackComment(
  { meaning, tally, findings: [first] }: Report,
  { comment = "" }: Standing,
  language?: Language,
): Promise<string> {
  const lines = [
    paragraphs(comment),
    markup`<p>${capitalised(meaning)}. ${reportFacts.passes(tally)}</p>`,
    first && markup`<p>${shorten(first.does, LONGEST_COMMENT)}.</p>`,
  ];
  return say(markup`${lines}`.words, language);
}
