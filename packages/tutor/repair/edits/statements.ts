// Edits to a whole statement, a call or a branch.

import type { SyntaxNode } from "@lezer/common";
import { ancestorsOf, IS } from "./syntax.ts";
import { type Change, change, type Context } from "./change.ts";

/** What beginners often write at the start of a node, and what they may have meant. */
type Idiom = [written: RegExp, meant: string, cost: number];

export const IDIOMS: Record<string, Idiom[]> = {
  CallExpression: [
    // The end of the input is seen only once the last line's end has been read.
    [/^([\w:]+)\.(eof|good)\(\)/, "($1 >> std::ws).$2()", 1],
    [/^feof\((\w+)\)/, '(fscanf($1, " "), $&)', 1],
    // An input that is split at its line ends has an empty line more.
    [/^(.*)(\.split\(["']\\n["']\))$/, "$1.trimEnd()$2", 1],
    [/^(.*)\.split\(["']\\n["']\)$/, "$1.splitlines()", 1],
    // An order that goes the wrong way.
    [/^(sorted|range)\(.*\)$/, "$&[::-1]", 2],
  ],
  // A loop that goes the wrong way.
  ForStatement: [
    [
      /^for *\( *(int |let |var )?(\w+) *= *(\w+) *; *\2 *< *([^;&|]+);[^,)]*\+\+[^,)]*\)/,
      "for ($1$2 = $4 - 1; $2 >= $3; $2--)",
      1.5,
    ],
    [
      /^for *\( *(int |let |var )?(\w+) *= *([^;,]+); *\2 *>= *(\w+) *;[^,)]*--[^,)]*\)/,
      "for ($1$2 = $4; $2 <= $3; $2++)",
      1.5,
    ],
  ],
};

export function ofIdiom(node: SyntaxNode, { textOf }: Context): Change[] {
  return IDIOMS[node.name].flatMap(([written, meant, cost]) => {
    const start = written.exec(textOf(node))?.[0];
    if (!start) return [];
    const stretch = { from: node.from, to: node.from + start.length };
    return change(stretch, start.replace(written, meant), cost);
  });
}

export function ofStatement(node: SyntaxNode, context: Context): Change[] {
  const removal = change(node, context.language === "python" ? "pass" : ";", 3);
  return [removal, ...twinFirst(node, context), ...thenBreak(node, context)];
}

/** Of two statements that differ in one word, the second may have had to come first. */
function twinFirst(node: SyntaxNode, { textOf }: Context): Change[] {
  const next = node.nextSibling;
  if (next?.name !== node.name || !IS.body.test(node.parent!.name)) return [];
  const [own, other] = [node, next].map((each) => textOf(each).match(/\w+|\S/g)!);
  const areTwins = own.length === other.length &&
    own.filter((word, i) => word !== other[i]).length === 1;
  if (!areTwins || textOf(next).includes("\n")) return [];
  return [change(node, `${textOf(next).replace(/;?$/, ";")} ${textOf(node)}`, 2)];
}

/** A loop that has found what it looks for may have had to stop. */
function thenBreak(node: SyntaxNode, { textOf, language }: Context): Change[] {
  const endsBlock = IS.body.test(node.parent!.name) &&
    !node.nextSibling?.name.endsWith("Statement");
  const [holder, ...around] = ancestorsOf(endsBlock ? node.parent! : node);
  const isInLoop = around.some(({ name }) => /^(For|While|Do)\w*Statement$/.test(name));
  if (node.name !== "ExpressionStatement" || holder?.name !== "IfStatement" || !isInLoop) return [];

  let text = `${textOf(node).replace(/;$/, "")}; break`;
  if (language !== "python") text = endsBlock ? `${text};` : `{ ${text}; }`;
  return [change(node, text, 1.25)];
}

/** A case that falls into the next. */
export function ofCase({ lastChild }: SyntaxNode, { textOf }: Context): Change[] {
  if (lastChild!.name !== "ExpressionStatement") return [];
  return [change(lastChild!, `${textOf(lastChild!)} break;`, 1)];
}

/** An `else` too many, or too few, between two tests. */
export function ofBranch(keyword: SyntaxNode, { language }: Context): Change[] {
  const { name, parent, nextSibling } = keyword;
  if (name === "elif") return [change(keyword, "if", 2.5)];
  if (name === "else") return nextSibling?.name === "IfStatement" ? [change(keyword, "", 2.5)] : [];
  const followsTest = parent!.name === "IfStatement" && parent!.prevSibling?.name === "IfStatement";
  return followsTest ? [change(keyword, language === "python" ? "elif" : "else if", 2.5)] : [];
}
