// The small edits that are tried, written once for all the languages.

import type { SyntaxNode } from "@lezer/common";
import { childrenOf, IS, lineAt, type Parsed } from "./syntax.ts";
import { type Change, change, confusions, type Context, type Misprint } from "./change.ts";
import { ofNumber, ofText } from "./literals.ts";
import { ofField, ofName, ofType } from "./names.ts";
import { ofOperation } from "./operations.ts";
import { IDIOMS, ofBranch, ofCase, ofIdiom, ofStatement } from "./statements.ts";
import { variablesIn } from "./variables.ts";

export interface Edit extends Change {
  source: Parsed;
  /** The node that holds it. */
  node: SyntaxNode;
  line: number;
}

const OPPOSITE = new Map(
  Object.entries({ true: "false", false: "true", True: "False", False: "True" }),
);

export function editsOf(source: Parsed, misprints: Misprint[]): Edit[] {
  const context = contextOf(source, misprints);
  const edits = new Map<string, Edit>();
  for (const node of source.nodes.filter(({ parent }) => parent)) {
    for (const { from, to, text, cost } of changesAt(node, context)) {
      const old = source.text.slice(from, to).trim();
      // An edit over several lines would not say which of them is at fault.
      if (text === old || old.includes("\n")) continue;
      const key = `${from} ${to} ${text}`;
      if (cost >= (edits.get(key)?.cost ?? Infinity)) continue;
      edits.set(key, { source, node, from, to, text, cost, line: lineAt(source.text, from) });
    }
  }
  return [...edits.values()];
}

/** The source with the edit in it, or the part of it from `start` to `end`. */
export function applied(
  { source, from, to, text }: Edit,
  start = 0,
  end = source.text.length,
): string {
  return source.text.slice(start, from) + text + source.text.slice(to, end);
}

function contextOf(source: Parsed, misprints: Misprint[]): Context {
  const textOf = ({ from, to }: SyntaxNode): string => source.text.slice(from, to);
  function nearest(node: SyntaxNode, kind: RegExp): string[] {
    const distanceOf = ({ from }: SyntaxNode): number => Math.abs(from - node.from);
    const near = source.nodes.filter((each) => kind.test(each.name) && distanceOf(each) < 1000);
    near.sort((a, b) => distanceOf(a) - distanceOf(b));
    return [...new Set(near.map(textOf))].slice(1);
  }
  return { ...source, variables: variablesIn(source), misprints, textOf, nearest };
}

function changesAt(node: SyntaxNode, context: Context): Change[] {
  const { name, parent } = node;
  const text = context.textOf(node);
  if (Object.hasOwn(IDIOMS, name)) return ofIdiom(node, context);
  // A truth value has one other, so it mends a program by luck more rarely than a number does.
  if (OPPOSITE.has(text)) return [change(node, OPPOSITE.get(text)!, 0.5)];
  if (IS.operation.test(name)) return ofOperation(node, context);
  if (IS.number.test(name) || name === "PreprocArg") return ofNumber(node, context);
  if (IS.text.test(name)) return parent!.name === "PreprocDirective" ? [] : ofText(node, context);
  if (IS.statement.test(name)) return ofStatement(node, context);
  if (IS.arguments.test(name)) return swappedArguments(node, context);
  if (IS.field.test(name)) return ofField(node, context);
  if (IS.name.test(name)) return ofName(node, context);
  if (name === "PrimitiveType") return ofType(node, context);
  if (name === "CaseStatement") return ofCase(node, context);
  if (name === "if" || name === "elif" || name === "else") return ofBranch(node, context);
  if (name === "UnaryExpression" && /^(!|not\b|-)/.test(text)) {
    return [change(node, context.textOf(node.lastChild!), 1.5)];
  }
  // An operator that is a word is edited with its operation.
  const isWord = !node.firstChild && /^(\w+|\+\+|--)$/.test(text) && !/^(and|or)$/.test(name);
  return isWord ? confusions(node, text) : [];
}

function swappedArguments(node: SyntaxNode, { text, textOf }: Context): Change[] {
  const [, first, , second, end] = childrenOf(node);
  if (end?.name !== ")" || first.name !== second.name) return [];
  const swapped = textOf(second) + text.slice(first.to, second.from) + textOf(first);
  return [change({ from: first.from, to: second.to }, swapped, 2)];
}
