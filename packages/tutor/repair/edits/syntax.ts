// What the search needs to know of a language: its parser, and the names of a few kinds of node.

import type { SyntaxNode, Tree } from "@lezer/common";

export type SourceLanguage = "c" | "java" | "python" | "javascript";

export interface Source {
  name: string;
  text: string;
}

export interface Parsed extends Source {
  language: SourceLanguage;
  nodes: SyntaxNode[];
}

type Grammar = { parser: { parse(text: string): Tree } };
const GRAMMARS: [RegExp, SourceLanguage, () => Promise<Grammar>][] = [
  [/\.(c|cc|cpp|cxx|h|hh|hpp|hxx)$/i, "c", () => import("@lezer/cpp")],
  [/\.java$/i, "java", () => import("@lezer/java")],
  [/\.py$/i, "python", () => import("@lezer/python")],
  [/\.[cm]?js$/i, "javascript", () => import("@lezer/javascript")],
];

let runtime: Promise<unknown> | undefined;

/** As it loads, the parsers' runtime looks for a debugging variable, which naipe has no permission to read. */
async function loadRuntime(): Promise<void> {
  const host = Reflect.get(globalThis, "process"), env = host?.env;
  if (host) host.env = {};
  try {
    await import("@lezer/lr");
  } finally {
    if (host) host.env = env;
  }
}

/** Nothing for a file in another language. */
export async function parse(source: Source): Promise<Parsed | undefined> {
  const [, language, load] = GRAMMARS.find(([extension]) => extension.test(source.name)) ?? [];
  if (!language) return undefined;
  await (runtime ??= loadRuntime());
  const nodes: SyntaxNode[] = [];
  // The grammar of C++ lacks the operators that are words. Each stand-in is as long as its word.
  const text = language === "c"
    ? source.text.replace(
      /\b(and|or|not)\b/g,
      (word) => ({ and: "&& ", or: "||", not: "!  " })[word]!,
    )
    : source.text;
  (await load!()).parser.parse(text).iterate({ enter: ({ node }) => void nodes.push(node) });
  return { ...source, language, nodes };
}

export const IS: Record<string, RegExp> = {
  name: /^(Identifier|VariableName)$/,
  field: /^(FieldIdentifier|PropertyName)$/,
  number: /^(Number|IntegerLiteral|FloatingPointLiteral)$/,
  text: /^(String|StringLiteral|FormatString|TemplateString|CharLiteral|CharacterLiteral)$/,
  operation: /^(BinaryExpression|AssignmentExpression|UpdateStatement)$/,
  index: /^(SubscriptExpression|ArrayAccess|MemberExpression|Subscript|Slice)$/,
  arguments: /^(ArgumentList|ArgList)$/,
  statement: /^(Expression|Break|Continue)Statement$/,
  body: /^(CompoundStatement|Block|ConstructorBody|Body)$/,
  function: /^(Function(Definition|Declaration|Expression)|(Method|Constructor)Declaration)$/,
};

export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => !name.endsWith("Comment"));
}

export const lineAt = (text: string, at: number): number => text.slice(0, at).split("\n").length;
