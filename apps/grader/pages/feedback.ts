import { howMany } from "@naipe/exercise/diagnosis";
import type { Roles } from "@naipe/exercise/roles";
import { excerpt } from "@naipe/judge/excerpt";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import type { Fact, Language } from "@naipe/language/facts";
import { textReader } from "@naipe/streaming/solve";
import { creditOf, type Result } from "../classes/grade_student.ts";
import { type Content, figures, type Markup, markup, page } from "./html.ts";
import { pageFacts } from "./phrases/mod.ts";

const MOST_ROWS = 6;
const MOST_CARDS = 40;

interface Case {
  input: string;
  expected: string;
  got: string;
}

/** All that it knows is one student's result. */
export function feedbackPage(
  result: Result,
  problem: string,
  roles: Roles,
  language?: Language,
): Promise<string> {
  const { program: name, verdict, score, detail, failure, marks } = result;
  const right = howMany(marks, (mark) => mark.right);
  const drawn = (example: Case): Content => [hands(example.input, roles), outputs(example)];
  return page(`${name} · ${problem}`, [
    markup`<p class="soft">${problem}${result.entry && ` · ${result.entry}`}</p><h1>${name}</h1>`,
    figures([
      [
        pageFacts.verdict(),
        markup`<span class="${verdict === "AC" ? "good" : "bad"}">${verdict} · ${
          judgeFacts.meaning(verdict)
        }</span>`,
      ],
      [pageFacts.score(), pageFacts.points(score)],
      [pageFacts.rulesRight(), pageFacts.share(right, marks.length, creditOf(result))],
    ]),
    Boolean(failure?.findings.length) && markup`<h2>${pageFacts.findings()}</h2>`,
    failure?.findings.map((finding) =>
      markup`<section><p><strong>${finding.sentence}</strong></p><p>${finding.rule}</p>${
        drawn(finding)
      }</section>`
    ),
    detail &&
    markup`<h2>${judgeFacts.cause()}</h2><section><pre>${excerpt(detail)}</pre></section>`,
    failure &&
    markup`<h2>${judgeFacts.failingInput(failure.minimal, failure.test)}</h2><section>${
      drawn(failure)
    }${
      failure.explanation &&
      markup`<p class="soft">${judgeFacts.why()}</p><pre>${excerpt(failure.explanation)}</pre>`
    }</section>`,
    right > 0 &&
    markup`<h2>${pageFacts.rules()}</h2><ul>${
      marks.toSorted((a, b) => Number(a.right) - Number(b.right)).map(({ rule, right }) =>
        markup`<li><b class="${right ? "good" : "bad"}">${right ? "✓" : "✗"}</b>${rule}.</li>`
      )
    }</ul>`,
  ], language);
}

/** Nothing is drawn for an input that is long, or was taken on trust and cannot be read. */
function hands(input: string, roles: Roles): Content {
  if (input.length > 1000 || [...roles.validator(textReader(input))].length > 0) return false;
  const rows = roles.format.read(textReader(input)).flatMap((item) => roles.format.rows(item));
  if (rows.length > MOST_ROWS || rows.some(({ cards }) => cards.length > MOST_CARDS)) return false;
  return rows.map(({ name, cards }) =>
    markup`<div class="hand">${name && markup`<b>${name}</b>`}${
      cards.map((card) => markup`<span class="card${/[♥♦]/.test(card) && " red"}">${card}</span>`)
    }</div>`
  );
}

function outputs({ input, expected, got }: Case): Markup {
  const box = (title: Fact, text: string): Markup =>
    markup`<div><dt>${title}</dt><dd><pre>${excerpt(text)}</pre></dd></div>`;
  return markup`<dl>${box(judgeFacts.input(), input)}</dl><dl class="outputs">${
    box(judgeFacts.expected(), expected)
  }${box(judgeFacts.got(), got)}</dl>`;
}
