// Edits to an operator and its two operands.

import type { SyntaxNode } from "@lezer/common";
import { childrenOf, IS } from "./syntax.ts";
import { type Change, change, confusions, type Context, offByOne } from "./change.ts";

export function ofOperation(node: SyntaxNode, context: Context): Change[] {
  const { text, language, textOf } = context;
  const parts = childrenOf(node);
  const left = parts[0];
  const right = parts.at(-1)!;
  const operator = text.slice(left.to, right.from).trim();
  const isAgainstNumber = IS.number.test(right.name);

  const changes = otherOperators(node, operator, text.indexOf(operator, left.to), context);
  if (/^(&&|\|\||and|or|[-+*/])$/.test(operator)) {
    changes.push(change(node, textOf(left), 2), change(node, textOf(right), 2));
  }
  if (operator === "&&" || operator === "and") {
    changes.push(...comparedLike(left, right, context), ...comparedLike(right, left, context));
  }
  if (operator === "-" || operator === "/") {
    changes.push(change(node, `${textOf(right)} ${operator} ${textOf(left)}`, 2.5));
  }
  if (operator === "/" && (language === "c" || language === "java")) {
    changes.push(change(node, `1.0 * ${textOf(node)}`, 2));
  }
  if (/^[<>]=?$/.test(operator) && !isAgainstNumber) changes.push(...offByOne(right, context, 2.5));
  if (/^[=!]=$/.test(operator) && language === "java" && !isAgainstNumber) {
    const not = operator === "!=" ? "!" : "";
    changes.push(change(node, `${not}${textOf(left)}.equals(${textOf(right)})`, 2));
  }
  return changes;
}

function otherOperators(
  node: SyntaxNode,
  operator: string,
  from: number,
  { language }: Context,
): Change[] {
  const stretch = { from, to: from + operator.length };
  const parent = node.parent!.name;
  const changes = confusions(stretch, operator);
  if (operator === "=" && /Condition|Parenthesized|Binary/.test(parent)) {
    changes.push(change(stretch, "==", 1));
  }
  if (operator === "==" && parent === "ExpressionStatement") changes.push(change(stretch, "=", 1));
  return changes
    .filter(({ text }) => text !== "//" || language === "python")
    .filter(({ text }) => !/^[=!]==$/.test(text) || language === "javascript");
}

/** In `a && b == 2`, the `bare` operand may lack a comparison like that of the `other`. */
function comparedLike(bare: SyntaxNode, other: SyntaxNode, { textOf }: Context): Change[] {
  const [, equals, number] = /(===?) *(\d+)$/.exec(textOf(other)) ?? [];
  if (!equals || IS.operation.test(bare.name)) return [];
  return [0, 1, -1].map((step) =>
    change(bare, `${textOf(bare)} ${equals} ${Number(number) + step}`, 2)
  );
}
