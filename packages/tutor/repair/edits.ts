// The small edits that are tried, written once for all the languages.

import type { SyntaxNode } from "@lezer/common";
import { areAlike, isDefinition, othersFor, type Variable, variablesIn } from "./names.ts";
import { ancestorsOf, childrenOf, IS, lineAt, type Parsed } from "./syntax.ts";

export interface Edit {
  source: Parsed;
  /** The node that holds it. */
  node: SyntaxNode;
  from: number;
  to: number;
  text: string;
  line: number;
  /** The lower, the likelier that it undoes a slip. The commonest slips cost 1. */
  cost: number;
}

/** A line that a program printed, and the right one, each with its line end if it has one. */
export type Misprint = { got: string; expected: string };

type Change = [cost: number, text: string, from?: number, to?: number];

interface Scene {
  source: Parsed;
  variables: Variable[];
  misprints: Misprint[];
  of(node: SyntaxNode): string;
  /** The different texts of the nodes of some kind, the nearest first. */
  nearest(node: SyntaxNode, kind: RegExp): string[];
}

/** Each may be written for another of its group. The nearer they stand, the likelier that is. */
const CONFUSED = [
  "<= < > >= == !=",
  "=== !== <= >=",
  "&& ||",
  "and or",
  "+ - * / %",
  "/ // %",
  "= += -= *=",
  "++ --",
  "min max",
  "first second",
  "break continue",
].map((group) => group.split(" "));
const WIDER: Record<string, string[]> = { int: ["long", "double"], float: ["double"] };
const OPPOSITE = new Map([["true", "false"], ["false", "true"], ["True", "False"], [
  "False",
  "True",
]]);
const MOST_OTHERS = 6;

function confusions(word: string): [number, string][] {
  return CONFUSED.flatMap((group) => {
    const at = group.indexOf(word);
    return at < 0 ? [] : group.map((other, i): [number, string] => [
      Math.abs(i - at) === 1 || group[0] === "<=" && i < 5 ? 1 : 2.5,
      other,
    ]);
  });
}

function ofOperation(node: SyntaxNode, { source: { text, language }, of }: Scene): Change[] {
  const parts = childrenOf(node), [left] = parts, right = parts.at(-1)!;
  const operator = text.slice(left.to, right.from).trim(), at = text.indexOf(operator, left.to);
  const isCompared = operator === "=" && /Condition|Parenthesized|Binary/.test(node.parent!.name);
  const swaps = [
    ...confusions(operator),
    ...isCompared ? [[1, "=="] as const] : [],
    ...operator === "==" && node.parent!.name === "ExpressionStatement" ? [[1, "="] as const] : [],
  ].filter(([, other]) =>
    (language === "python" || other !== "//") &&
    (language === "javascript" || !/^[=!]==$/.test(other))
  );
  const changes = swaps.map(([cost, other]): Change => [cost, other, at, at + operator.length]);
  if (/^(&&|\|\||and|or|[-+*/])$/.test(operator)) changes.push([2, of(left)], [2, of(right)]);
  if (/^(&&|and)$/.test(operator)) {
    changes.push(...compared(left, right, of), ...compared(right, left, of));
  }
  if (/^[-/]$/.test(operator)) changes.push([2.5, `${of(right)} ${operator} ${of(left)}`]);
  if (operator === "/" && /^(c|java)$/.test(language)) changes.push([2, `1.0 * ${of(node)}`]);
  if (/^[<>]=?$/.test(operator) && !IS.number.test(right.name)) {
    changes.push(...offByOne(right, 2.5, of));
  }
  if (/^[=!]=$/.test(operator) && language === "java" && !IS.number.test(right.name)) {
    changes.push([2, `${operator === "!=" ? "!" : ""}${of(left)}.equals(${of(right)})`]);
  }
  return changes;
}

/** An operand that lacks the comparison with a number which the other has. */
function compared(bare: SyntaxNode, other: SyntaxNode, of: Scene["of"]): Change[] {
  const [, equals, number] = /(===?) *(\d+)$/.exec(of(other)) ?? [];
  if (!equals || IS.operation.test(bare.name)) return [];
  return [0, 1, -1].map((
    step,
  ) => [2, `${of(bare)} ${equals} ${Number(number) + step}`, bare.from, bare.to]);
}

/** Of two statements that differ in one word, the second may have had to come first. */
function twinFirst(node: SyntaxNode, { of }: Scene): Change[] {
  const next = node.nextSibling;
  if (next?.name !== node.name || !IS.body.test(node.parent!.name)) return [];
  const [own, other] = [node, next].map((each) => of(each).match(/\w+|\S/g)!);
  const areTwins = own.length === other.length &&
    own.filter((word, i) => word !== other[i]).length === 1;
  return areTwins && !of(next).includes("\n")
    ? [[2, `${of(next).replace(/;?$/, ";")} ${of(node)}`]]
    : [];
}

/** A loop that has found what it looks for may have had to stop. */
function thenBreak(node: SyntaxNode, { of, source }: Scene): Change[] {
  const isLast = IS.body.test(node.parent!.name) && !node.nextSibling?.name.endsWith("Statement");
  const [test, ...around] = ancestorsOf(isLast ? node.parent! : node);
  const isInLoop = around.some(({ name }) => /^(For|While|Do)\w*Statement$/.test(name));
  if (node.name !== "ExpressionStatement" || test?.name !== "IfStatement" || !isInLoop) return [];
  const both = `${of(node).replace(/;$/, "")}; break`;
  return [[1.25, source.language === "python" ? both : isLast ? `${both};` : `{ ${both}; }`]];
}

function offByOne(node: SyntaxNode, cost: number, of: Scene["of"]): Change[] {
  return ["+", "-"].map((sign) => [cost, `(${of(node)} ${sign} 1)`, node.from, node.to]);
}

function ofNumber(node: SyntaxNode, { of, nearest }: Scene): Change[] {
  const value = Number(of(node).replace(/[flu]+$/i, ""));
  if (!Number.isFinite(value)) return [];
  const isWhole = !of(node).includes("."), step = isWhole ? 1 : 0.5;
  const written = (each: number): string => isWhole ? `${each}` : each.toFixed(1);
  const isSize = /ArrayDeclarator|Dimension|PreprocDirective/.test(node.parent!.name);
  const others = nearest(node, IS.number).filter((other) => other.includes(".") !== isWhole)
    .slice(0, IS.index.test(node.parent!.name) ? MOST_OTHERS : 3);
  // A half more or less often makes up for a comparison that is wrong elsewhere.
  const cost = isWhole ? 1 : 1.5;
  return [
    ...[value - step, value + step].map((
      each,
    ): Change => [each < 0 ? 2.5 : cost, `${each < 0 ? " " : ""}${written(each)}`]),
    ...others.map((other): Change => [2.5, other]),
    ...isSize && value >= 5 ? [[1, `${100 * value}`] as Change] : [],
    [3, "0"],
  ];
}

/** The right output says what a text should have been. */
function ofText(node: SyntaxNode, { of, nearest, misprints, source }: Scene): Change[] {
  const [, open, inside, close] = /^(\w*["'`])(.*)(["'`])$/s.exec(of(node)) ?? [];
  if (!open) return [];
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  const options: [number, string][] = [];
  for (const { got, expected } of misprints) {
    let start = 0, end = 0;
    while (start < got.length && got[start] === expected[start]) start++;
    const room = Math.min(got.length, expected.length) - start;
    while (end < room && got.at(-1 - end) === expected.at(-1 - end)) end++;
    const cut = (line: string, before: number, after: number): string =>
      escaped(line.slice(Math.max(0, start - before), line.length - Math.max(0, end - after)));
    for (const [before, after] of [[0, 0], [2, 0], [0, 2], [1, 0], [0, 1]]) {
      const wrong = cut(got, before, after), right = cut(expected, before, after);
      if (wrong && inside.includes(wrong)) options.push([1, inside.replace(wrong, () => right)]);
    }
    // The parts between its fields, against the words between the right line's numbers.
    const fields = inside.match(/%[\d.l]*[a-z]|\$?\{.*?\}/g) ?? [];
    const words = expected.split(/-?\d+(?:\.\d+)?/);
    const firstWord = /\p{L}{2,}/u.exec(inside.replace(/%\w+|\\./g, " "))?.[0];
    if (words.length === fields.length + 1 && (firstWord ? got.includes(firstWord) : fields[0])) {
      options.push([1.5, words.map((word, i) => escaped(word) + (fields[i] ?? "")).join("")]);
    }
  }
  if (/^[01]$/.test(inside)) options.push([1.5, `${1 - Number(inside)}`]);
  if (/^\\?.$/.test(inside)) {
    const others = nearest(node, IS.text).filter((other) => other[0] === open && other.length < 5);
    options.push(...others.slice(0, 4).map((other): [number, string] => [2, other.slice(1, -1)]));
  }
  if (misprints.length > 0 && (open !== "'" || !/^(c|java)$/.test(source.language))) {
    options.push([2, `${inside}\\n`], [2, inside.replace(/\\n$|^\\n| (?=\\n$|$)/, "")], [3, ""]);
    for (const [from, to] of FORMATS) {
      const other = inside.replace(from, to);
      if (other !== inside) options.push([2, other], [2.5, `${other}\\n`]);
    }
  }
  return options.map(([cost, text]) => [cost, open + text + close]);
}
const FORMATS: [RegExp, string][] = [
  [/%[\d.]*(l?f)/g, "%.2$1"],
  [/%[\d.]*(l?f)/g, "%$1"],
  [/%[\d.]*d/g, "%02d"],
  [/%[\d.]*d/g, "%d"],
  [/(%l?[dif]) *, *(?=%)/g, "$1 "],
];

function ofName(node: SyntaxNode, { source, variables, of }: Scene): Change[] {
  if (isDefinition(node, source)) {
    const isUnset = node.parent!.name === "Declaration" && node.parent!.parent!.name !== "Program";
    const type = variables.find(({ from }) => from === node.to)?.type ?? "";
    return isUnset && /^(int|long|float|double|bool|char)$/.test(type)
      ? [[1, `${of(node)} = 0`], [3, `${of(node)} = 1`]]
      : [];
  }
  // Both ends of a stretch must be of one container.
  if (/^\.r?(begin|end)\(/.test(source.text.slice(node.to, node.to + 9))) return [];
  const others = othersFor(of(node), node.from, variables).slice(0, MOST_OTHERS);
  const isIndex = IS.index.test(node.parent!.name) && node.prevSibling?.name === "[";
  return [
    ...others.map(([name, unlike]): Change => [1.5 + unlike, name]),
    ...isIndex ? offByOne(node, 2, of) : [],
  ];
}

/** What beginners often write at the start of a node of some kind, and what they may have meant. */
const IDIOMS: [node: RegExp, written: RegExp, meant: string, cost: number][] = [
  // The end of the input is seen only once the last line's end has been read.
  [/^CallExpression/, /^([\w:]+)\.(eof|good)\(\)/, "($1 >> std::ws).$2()", 1],
  [/^CallExpression/, /^feof\((\w+)\)/, '(fscanf($1, " "), $&)', 1],
  // An input that is split at its line ends has an empty line more.
  [/^CallExpression/, /^(.*)(\.split\(["']\\n["']\))$/, "$1.trimEnd()$2", 1],
  [/^CallExpression/, /^(.*)\.split\(["']\\n["']\)$/, "$1.splitlines()", 1],
  // A loop, or an order, that goes the wrong way.
  [
    /^ForStatement/,
    /^for *\( *(int |let |var )?(\w+) *= *(\w+) *; *\2 *< *([^;&|]+);[^,)]*\+\+[^,)]*\)/,
    "for ($1$2 = $4 - 1; $2 >= $3; $2--)",
    1.5,
  ],
  [
    /^ForStatement/,
    /^for *\( *(int |let |var )?(\w+) *= *([^;,]+); *\2 *>= *(\w+) *;[^,)]*--[^,)]*\)/,
    "for ($1$2 = $4; $2 <= $3; $2++)",
    1.5,
  ],
  [/^CallExpression/, /^(sorted|range)\(.*\)$/, "$&[::-1]", 2],
];

function ofIdiom(node: SyntaxNode, { of }: Scene): Change[] {
  return IDIOMS.flatMap(([kind, written, meant, cost]): Change[] => {
    const [start] = kind.test(node.name) && written.exec(of(node)) || [];
    return start
      ? [[cost, start.replace(written, meant), node.from, node.from + start.length]]
      : [];
  });
}

function changesAt(node: SyntaxNode, scene: Scene): Change[] {
  const { of, source: { language, text } } = scene, { name } = node;
  if (IDIOMS.some(([kind]) => kind.test(name))) return ofIdiom(node, scene);
  // A truth value has one other, so it mends a program by luck more rarely than a number does.
  if (OPPOSITE.has(of(node))) return [[0.5, OPPOSITE.get(of(node))!]];
  if (IS.operation.test(name)) return ofOperation(node, scene);
  if (IS.number.test(name) || name === "PreprocArg") return ofNumber(node, scene);
  if (IS.text.test(name)) {
    return node.parent!.name === "PreprocDirective" ? [] : ofText(node, scene);
  }
  if (name === "UnaryExpression" && /^(!|not\b|-)/.test(of(node))) {
    return [[1.5, of(node.lastChild!)]];
  }
  if (name === "PrimitiveType") {
    return /^(Declaration|LocalVariableDeclaration)$/.test(node.parent!.name)
      ? WIDER[of(node)]?.map((type) => [2.5, type]) ?? []
      : [];
  }
  if (/^(Expression|Break|Continue)Statement$/.test(name)) {
    return [
      [3, language === "python" ? "pass" : ";"],
      ...twinFirst(node, scene),
      ...thenBreak(node, scene),
    ];
  }
  if (name === "CaseStatement" && node.lastChild!.name === "ExpressionStatement") {
    return [[1, `${of(node.lastChild!)} break;`, node.lastChild!.from, node.lastChild!.to]];
  }
  if (name === "else" && node.nextSibling?.name === "IfStatement") return [[2.5, ""]];
  if (name === "elif") return [[2.5, "if"]];
  if (name === "if" && node.parent!.name === "IfStatement") {
    const follows = node.parent!.prevSibling?.name === "IfStatement";
    return follows ? [[2.5, language === "python" ? "elif" : "else if"]] : [];
  }
  if (IS.arguments.test(name)) {
    const [, a, , b, end] = childrenOf(node);
    if (end?.name !== ")" || a.name !== b.name) return [];
    return [[2, of(b) + text.slice(a.to, b.from) + of(a), a.from, b.to]];
  }
  if (IS.field.test(name)) {
    const others = text[node.to] === "("
      ? []
      : scene.nearest(node, IS.field).filter((other) =>
        areAlike(other, of(node)) && !text.includes(`.${other}(`)
      );
    return [...confusions(of(node)), ...others.slice(0, 2).map((other): Change => [2.5, other])];
  }
  // As variables, `min` and `max` are like any others.
  if (IS.name.test(name) && text[node.to] !== "(") return ofName(node, scene);
  const isWord = !node.firstChild && /^(\w+|\+\+|--)$/.test(of(node)) && !/^(and|or)$/.test(name);
  return [...isWord ? confusions(of(node)) : [], ...IS.name.test(name) ? ofName(node, scene) : []];
}

export function editsOf(source: Parsed, misprints: Misprint[]): Edit[] {
  const of = ({ from, to }: SyntaxNode): string => source.text.slice(from, to);
  const nearest = (node: SyntaxNode, kind: RegExp): string[] => {
    const away = ({ from }: SyntaxNode): number => Math.abs(from - node.from);
    const alike = source.nodes.filter((each) => kind.test(each.name) && away(each) < 1000);
    return [...new Set(alike.sort((a, b) => away(a) - away(b)).map(of))].slice(1);
  };
  const scene = { source, variables: variablesIn(source), misprints, of, nearest };
  const edits = new Map<string, Edit>();
  for (const node of source.nodes) {
    if (!node.parent) continue;
    for (const [cost, text, from = node.from, to = node.to] of changesAt(node, scene)) {
      const old = source.text.slice(from, to), key = `${from} ${to} ${text}`;
      // An edit over several lines would not say which of them is at fault.
      if (text === old.trim() || old.trim().includes("\n") || cost >= (edits.get(key)?.cost ?? 9)) {
        continue;
      }
      edits.set(key, { source, node, from, to, text, cost, line: lineAt(source.text, from) });
    }
  }
  return [...edits.values()];
}

export function applied(
  { source, from, to, text }: Edit,
  start = 0,
  end = source.text.length,
): string {
  return source.text.slice(start, from) + text + source.text.slice(to, end);
}
