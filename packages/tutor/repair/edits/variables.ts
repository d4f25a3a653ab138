// Which names could stand in the place of another.

import type { SyntaxNode } from "@lezer/common";
import { ancestorsOf, childrenOf, IS, type Parsed } from "./syntax.ts";

export interface Variable {
  name: string;
  /** As it is written, without sizes. Empty where the language has no declared types. */
  type: string;
  /** Where it can be used. */
  from: number;
  to: number;
}

const DECLARATION =
  /^(Declaration|ParameterDeclaration|ForRangeLoop|FieldDeclaration|LocalVariableDeclaration|FormalParameter|ForSpec)$/;
const SCOPE = /^(CompoundStatement|Block|\w*For(Statement|RangeLoop)|ClassBody|Program|Script)$/;

/** Whether this is where a name is given, and not where it is used. */
export function isDefinition(node: SyntaxNode, { language }: Parsed): boolean {
  const parent = node.parent!, isFirst = parent.firstChild!.from === node.from;
  if (node.name.endsWith("Definition") && !node.firstChild) return true;
  if (!IS.name.test(node.name)) return false;
  if (language === "python") return /^(ParamList|FunctionDefinition|Import\w+)$/.test(parent.name);
  if (language !== "c") return false;
  if (parent.name === "ForRangeLoop") return node.nextSibling?.name !== ")";
  return /^(Pointer|Reference)Declarator$|Declaration$/.test(parent.name) ||
    parent.name.endsWith("Declarator") && isFirst;
}

function isAssigned(node: SyntaxNode): boolean {
  let next = node.nextSibling;
  while (next && /^(,|VariableName)$/.test(next.name)) next = next.nextSibling;
  return /^(AssignOp|in)$/.test(next?.name ?? "") && node.parent!.name !== "BinaryExpression";
}

export function variablesIn(parsed: Parsed): Variable[] {
  const { text, language, nodes } = parsed, isTyped = language === "c" || language === "java";
  return nodes.flatMap((node) => {
    if (!node.parent) return [];
    const isMade = isDefinition(node, parsed) ||
      language === "python" && IS.name.test(node.name) && isAssigned(node);
    if (!isMade || /Function|Class|Method|Import/.test(node.parent.name)) return [];
    const above = ancestorsOf(node), name = text.slice(node.from, node.to);
    const has = (kind: string): boolean => above.some(({ name }) => name === kind);
    if (has("ParameterList") && !has("FunctionDefinition")) return [];
    const scope = above.find(({ name }) => SCOPE.test(name) || IS.function.test(name))!;
    const declaration = above.find(({ name }) => DECLARATION.test(name));
    if (!isTyped || !declaration) return [{ name, type: "", from: scope.from, to: scope.to }];
    const base = childrenOf(declaration).find(({ name }) => /Type|auto/.test(name));
    const depth = above.filter(({ name, from }) =>
      /^(Array|Pointer)Declarator$/.test(name) && from >= declaration.from
    ).length;
    const type = (base ? text.slice(base.from, base.to).replace(/\s/g, "") : "") +
      "[]".repeat(depth);
    return [{ name, type, from: node.to, to: scope.to }];
  });
}

/** Those of its type that can be used here, the most alike first, and how unlike each is. */
export function othersFor(name: string, at: number, variables: Variable[]): [string, number][] {
  const visible = new Map(
    variables.filter(({ from, to }) => from <= at && at <= to).map((each) => [each.name, each]),
  );
  const own = visible.get(name);
  if (!own) return [];
  const unlike = (other: Variable): number =>
    Number(!areAlike(name, other.name)) + Number(other.to !== own.to) / 2;
  return [...visible.values()].filter((other) => other !== own && other.type === own.type)
    .map((other): [string, number] => [other.name, unlike(other)]).sort(([, a], [, b]) => a - b);
}

/** As are `i` and `j`, `hand1` and `hand2`, or `blackSuits` and `whiteSuits`. */
export function areAlike(a: string, b: string): boolean {
  const part = Math.min(3, a.length - 1, b.length - 1);
  if (part === 0) return a.length === b.length;
  return a.slice(0, part) === b.slice(0, part) || a.slice(-part) === b.slice(-part) ||
    a.length === b.length;
}
