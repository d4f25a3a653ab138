// Edits to a number, or to a text in quotes.

import type { SyntaxNode } from "@lezer/common";
import { IS } from "./syntax.ts";
import { type Change, change, type Context, type Misprint, MOST_OTHERS } from "./change.ts";

/** What `printf` was given, and what may have been meant. */
const FORMATS: [RegExp, string][] = [
  [/%[\d.]*(l?f)/g, "%.2$1"],
  [/%[\d.]*(l?f)/g, "%$1"],
  [/%[\d.]*d/g, "%02d"],
  [/%[\d.]*d/g, "%d"],
  [/(%l?[dif]) *, *(?=%)/g, "$1 "],
];

export function ofNumber(node: SyntaxNode, { textOf, nearest }: Context): Change[] {
  const value = Number(textOf(node).replace(/[flu]+$/i, ""));
  if (!Number.isFinite(value)) return [];
  const isWhole = !textOf(node).includes(".");
  const parent = node.parent!.name;
  // The value in a `#define` starts with the space that parts it from the name.
  const stretch = { from: node.to - textOf(node).trimStart().length, to: node.to };

  const step = isWhole ? 1 : 0.5;
  const changes = [value - step, value + step].map((other) => {
    const written = isWhole ? `${other}` : other.toFixed(1);
    // The space keeps its sign from joining a minus before it.
    if (other < 0) return change(stretch, ` ${written}`, 2.5);
    // A half more or less often makes up for a comparison that is wrong elsewhere.
    return change(stretch, written, isWhole ? 1 : 1.5);
  });
  const others = nearest(node, IS.number).filter((other) => other.includes(".") !== isWhole);
  for (const other of others.slice(0, IS.index.test(parent) ? MOST_OTHERS : 3)) {
    changes.push(change(stretch, other, 2.5));
  }
  const isSize = /ArrayDeclarator|Dimension|PreprocDirective/.test(parent);
  if (isSize && value >= 5) changes.push(change(stretch, `${100 * value}`, 1));
  return [...changes, change(stretch, "0", 3)];
}

export function ofText(node: SyntaxNode, context: Context): Change[] {
  const { language, misprints, textOf, nearest } = context;
  const [, open, inside, close] = /^(\w*["'`])(.*)(["'`])$/s.exec(textOf(node)) ?? [];
  if (!open) return [];
  const changes: Change[] = [];
  function add(texts: string[], cost: number): void {
    changes.push(...texts.map((text) => change(node, open + text + close, cost)));
  }

  for (const misprint of misprints) {
    add(corrected(inside, misprint), 1);
    add(reworded(inside, misprint), 1.5);
  }
  if (inside === "0" || inside === "1") add([`${1 - Number(inside)}`], 1.5);
  if (/^\\?.$/.test(inside)) {
    const letters = nearest(node, IS.text).filter((other) => other[0] === open && other.length < 5);
    add(letters.slice(0, 4).map((other) => other.slice(1, -1)), 2);
  }

  const isCharacter = open === "'" && (language === "c" || language === "java");
  if (misprints.length === 0 || isCharacter) return changes;
  add([`${inside}\\n`, inside.replace(/\\n$|^\\n| (?=\\n$|$)/, "")], 2);
  add([""], 3);
  for (const [written, meant] of FORMATS) {
    const other = inside.replace(written, meant);
    if (other === inside) continue;
    add([other], 2);
    add([`${other}\\n`], 2.5);
  }
  return changes;
}

/** The text with the right line's characters, where it holds those in which the two lines differ. */
function corrected(text: string, { got, expected }: Misprint): string[] {
  let sameAtStart = 0;
  while (sameAtStart < got.length && got[sameAtStart] === expected[sameAtStart]) sameAtStart++;
  const room = Math.min(got.length, expected.length) - sameAtStart;
  let sameAtEnd = 0;
  while (sameAtEnd < room && got.at(-1 - sameAtEnd) === expected.at(-1 - sameAtEnd)) sameAtEnd++;

  // What is missing can be placed only by the characters before or after it.
  return [[0, 0], [2, 0], [0, 2], [1, 0], [0, 1]].flatMap(([before, after]) => {
    const start = Math.max(0, sameAtStart - before);
    const tail = Math.max(0, sameAtEnd - after);
    const [wrong, right] = [got, expected].map((line) =>
      escaped(line.slice(start, line.length - tail))
    );
    return wrong && text.includes(wrong) ? text.replace(wrong, () => right) : [];
  });
}

/** The right line, with the text's fields, such as `%d`, in the place of its numbers. */
function reworded(text: string, { got, expected }: Misprint): string[] {
  const fields = text.match(/%[\d.l]*[a-z]|\$?\{.*?\}/g) ?? [];
  const words = expected.split(/-?\d+(?:\.\d+)?/);
  const firstWord = /\p{L}{2,}/u.exec(text.replace(/%\w+|\\./g, " "))?.[0];
  const mayHavePrintedIt = firstWord ? got.includes(firstWord) : fields.length > 0;
  if (!mayHavePrintedIt || words.length !== fields.length + 1) return [];
  return [words.map((word, i) => escaped(word) + (fields[i] ?? "")).join("")];
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
