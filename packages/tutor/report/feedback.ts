import { type Language, say } from "@naipe/language/facts";
import { capitalised, shorten } from "@naipe/language/text";
import { isEarned } from "../marks/marks.ts";
import type { Code } from "./code.ts";
import { shown } from "./example.ts";
import { type Content, figures, markup, page } from "./html.ts";
import { reportFacts } from "./phrases/mod.ts";
import { placeOf, type Report } from "./report.ts";

const LONGEST_COMMENT = 300;

/** All that it knows is one student's report. */
export function feedbackPage(
  report: Report,
  problem: string,
  language?: Language,
): Promise<string> {
  const { program: name, entry, verdict, detail, findings, failure, marks, review, code } = report;
  const top = [
    markup`<p class="soft">${problem}${entry && ` · ${entry}`}</p><h1>${name}</h1>`,
    figures([
      [
        reportFacts.verdict(),
        markup`<span class="${
          verdict === "AC" ? "good" : "bad"
        }">${verdict} · ${report.meaning}</span>`,
      ],
      [reportFacts.scoreTitle(), reportFacts.points(report.score)],
      [reportFacts.credit(), report.share],
    ]),
    review && markup`<p><strong>${reportFacts.unsure()}:</strong> ${review}</p>`,
    report.notes?.map((note) => markup`<p>${note}</p>`),
  ];
  const told = [
    findings.length > 0 && markup`<h2>${reportFacts.findings()}</h2>`,
    findings.map(({ sentence, rule, example }) =>
      markup`<section><p><strong>${sentence}</strong></p>${rule && markup`<p>${rule}</p>`}${
        shown(example)
      }</section>`
    ),
    report.aboutLines &&
    markup`<h2>${reportFacts.whereToLook()}</h2><section><p>${report.aboutLines}</p>${
      report.lines!.map((line) => markup`<pre>${placeOf(line)}: ${shorten(line.code, 300)}</pre>`)
    }</section>`,
    detail && markup`<h2>${detail.title}</h2><section><pre>${detail.text}</pre></section>`,
    failure &&
    markup`<h2>${failure.title}</h2><section>${shown(failure)}${
      failure.why && markup`<p class="soft">${failure.why.title}</p><pre>${failure.why.text}</pre>`
    }</section>`,
    report.secretFailures.length > 0 &&
    markup`<h2>${reportFacts.secretTests()}</h2><section>${
      report.secretFailures.map((failure) => markup`<p>${failure}</p>`)
    }</section>`,
    marks.some(isEarned) &&
    markup`<h2>${report.marksTitle}</h2><ul>${
      marks.toSorted((a, b) => Number(isEarned(a)) - Number(isEarned(b))).map((mark) =>
        markup`<li>${
          isEarned(mark) ? markup`<b class="good">✓</b>` : markup`<b class="bad">✗</b>`
        }${mark.rule}</li>`
      )
    }</ul>`,
  ];
  const body = code
    ? markup`<div class="beside"><div>${told}</div>${listing(code, report)}</div>`
    : told;
  return page(`${name} · ${problem}`, [top, body], language);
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

/** A few lines of HTML, for the cell of a worksheet. */
export function feedbackComment(
  { meaning, share, findings: [first] }: Report,
  language?: Language,
): Promise<string> {
  return say(
    markup`<p>${capitalised(meaning)}. ${reportFacts.credit()}: ${share}.</p>${
      first && markup`<p>${shorten(first.does, LONGEST_COMMENT)}.</p>`
    }`.words,
    language,
  );
}
