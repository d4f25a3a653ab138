// Edits to the name of a variable, a field or a type.

import type { SyntaxNode } from "@lezer/common";
import { IS } from "./syntax.ts";
import { type Change, change, confusions, type Context, MOST_OTHERS, offByOne } from "./change.ts";
import { areAlike, isDefinition, othersFor } from "./variables.ts";

const WIDER: Record<string, string[]> = { int: ["long", "double"], float: ["double"] };

export function ofName(node: SyntaxNode, context: Context): Change[] {
  const { text, variables, textOf } = context;
  // As variables, `min` and `max` are like any others.
  const changes = text[node.to] === "(" ? confusions(node, textOf(node)) : [];
  if (isDefinition(node, context)) return [...changes, ...initialValues(node, context)];
  // Both ends of a stretch must be of one container.
  if (/^\.r?(begin|end)\(/.test(text.slice(node.to, node.to + ".rbegin(".length))) return changes;

  const others = othersFor(textOf(node), node.from, variables).slice(0, MOST_OTHERS);
  for (const [name, unlikeness] of others) changes.push(change(node, name, 1.5 + unlikeness));
  const isIndex = IS.index.test(node.parent!.name) && node.prevSibling?.name === "[";
  return isIndex ? [...changes, ...offByOne(node, context, 2)] : changes;
}

function initialValues(node: SyntaxNode, { variables, textOf }: Context): Change[] {
  const isUnset = node.parent!.name === "Declaration" && node.parent!.parent!.name !== "Program";
  const type = variables.find(({ from }) => from === node.to)?.type ?? "";
  if (!isUnset || !/^(int|long|float|double|bool|char)$/.test(type)) return [];
  return [change(node, `${textOf(node)} = 0`, 1), change(node, `${textOf(node)} = 1`, 3)];
}

export function ofField(node: SyntaxNode, { text, textOf, nearest }: Context): Change[] {
  const changes = confusions(node, textOf(node));
  if (text[node.to] === "(") return changes;
  const isMethod = (name: string): boolean => text.includes(`.${name}(`);
  const others = nearest(node, IS.field).filter((other) =>
    areAlike(other, textOf(node)) && !isMethod(other)
  );
  return [...changes, ...others.slice(0, 2).map((other) => change(node, other, 2.5))];
}

export function ofType(node: SyntaxNode, { textOf }: Context): Change[] {
  if (!/^(Declaration|LocalVariableDeclaration)$/.test(node.parent!.name)) return [];
  return WIDER[textOf(node)]?.map((type) => change(node, type, 2.5)) ?? [];
}
