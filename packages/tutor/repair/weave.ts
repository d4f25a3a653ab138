// A build for each edit would take minutes. So one build holds them all, and the variable NAIPE_EDIT
// chooses among them. With 0 it makes none, and says on standard error which places it reaches.

import type { SyntaxNode } from "@lezer/common";
import { applied, type Edit } from "./edits/mod.ts";
import { ancestorsOf, IS, type Parsed } from "./edits/syntax.ts";

export interface Woven {
  text: string;
  /** For each edit that it holds: what a run prints when it reaches that edit, if it can say. */
  signs: Map<Edit, string | undefined>;
  /** The edits that a compiler's error on this line is the fault of, or `widely`, all those of that place. */
  blamedAt(line: number, widely: boolean): Edit[];
}

/** `numberOf` gives each edit a number above 0, and `id` tells a program's files apart. */
export function weave(
  source: Parsed,
  edits: Edit[],
  numberOf: (edit: Edit) => number,
  id: number,
): Woven {
  if (source.language === "c" || source.language === "java") {
    return compiled(source, edits, numberOf, id);
  }
  const table = Object.fromEntries(
    edits.map((edit) => [numberOf(edit), [edit.from, edit.to, edit.text]]),
  );
  const data = JSON.stringify(JSON.stringify({ name: source.name, text: source.text, table }));
  const isPython = source.language === "python";
  return {
    text: isPython ? pythonLoader(data, id) : javascriptLoader(data),
    signs: new Map(edits.map((edit) => [edit, isPython ? `@${id}:${edit.line}@` : undefined])),
    blamedAt: () => [],
  };
}

/** The places of edits count in units of UTF-16. */
const pythonLoader = (data: string, id: number): string =>
  `def naipe_code():
    import json, os, sys
    data, number = json.loads(${data}), os.environ["NAIPE_EDIT"]
    start, end, new = data["table"].get(number, [0, 0, ""])
    units, seen = data["text"].encode("utf-16-le"), set()
    def trace(frame, event, value):
        if frame.f_code.co_filename != data["name"]: return None
        if frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            sys.stderr.write("@${id}:%d@" % frame.f_lineno)
        return trace
    sys.settrace(trace if number == "0" else None)
    text = units[:2 * start].decode("utf-16-le") + new + units[2 * end:].decode("utf-16-le")
    return compile(text, data["name"], "exec")
exec(naipe_code(), globals())
`;

const javascriptLoader = (data: string): string =>
  `eval((({ text, table }) => {
  const [start, end, other] = table[process.env.NAIPE_EDIT] ?? [0, 0, ""];
  return (text.slice(0, start) + other + text.slice(end)).replace(/^#!.*/, "");
})(JSON.parse(${data})));
`;

// A student's macros may have changed what `int` means.
const C_START = `#ifndef NAIPE_DECLARED
#define NAIPE_DECLARED
static signed naipe_at(signed), naipe_edit = -1;
#endif
`;
const C_END = `
#ifndef NAIPE_DEFINED
#define NAIPE_DEFINED
#undef int
#include <stdio.h>
#include <stdlib.h>
static signed naipe_at(signed naipe_place) {
  static char naipe_seen[65536];
  if (naipe_edit < 0) naipe_edit = atoi(getenv("NAIPE_EDIT"));
  if (naipe_edit == 0 && !naipe_seen[naipe_place & 65535]) {
    naipe_seen[naipe_place & 65535] = 1;
    fprintf(stderr, "@%d@", naipe_place);
  }
  return naipe_edit;
}
#endif
`;
const javaEnd = (name: string): string => `
class ${name} {
  static int edit = java.lang.Integer.parseInt(java.lang.System.getenv("NAIPE_EDIT"));
  static boolean[] seen = new boolean[65536];
  static int at(int place) {
    if (edit == 0 && !seen[place & 65535]) java.lang.System.err.print("@" + place + "@");
    seen[place & 65535] = true;
    return edit;
  }
}
`;

const HOLDS_VALUE =
  /^(ConditionClause|ReturnStatement|(Init|Variable)Declarator|ForStatement|ForSpec|InitializerList|ArrayInitializer)$/;
const VALUE = /Expression$|Literal$|Access$|Invocation$|^(Identifier|Number|True|False|String)$/;
/** What the parser makes of a text that it cannot read. */
const MISREAD = "⚠";

/** A statement or a whole expression, and the edits that can be choices in its place. */
interface Site {
  node: SyntaxNode;
  edits: Edit[];
}

const isLoop = ({ name }: SyntaxNode): boolean => name === "ForStatement";

function isWhole({ name, parent }: SyntaxNode): boolean {
  if (IS.statement.test(name)) return true;
  if (!parent) return false;
  const isCondition = parent.name === "ParenthesizedExpression" &&
    parent.parent!.name.endsWith("Statement");
  return isCondition || HOLDS_VALUE.test(parent.name);
}

/** Nothing, if the edit needs a build of its own. */
function siteOf(edit: Edit): SyntaxNode | undefined {
  const { node, from, to } = edit;
  if (isLoop(node)) return node.getChild(MISREAD) ? undefined : node;
  const above = ancestorsOf(node);
  const site = [node, ...above].find(isWhole);
  const isInFunction = above.some(({ name }) => IS.body.test(name));
  if (!site || site.from > from || site.to < to || !isInFunction) return undefined;
  if (site.getChild(MISREAD) || site.parent!.getChild(MISREAD)) return undefined;
  if (edit.source.language === "java" && isRefusedInJava(site, edit)) return undefined;
  return IS.statement.test(site.name) || isVariableValue(site, edit) ? site : undefined;
}

/** Java wants to see that each variable is set, that a loop is endless, and that a value keeps its type. */
function isRefusedInJava(site: SyntaxNode, { source, from, text }: Edit): boolean {
  const code = source.text.slice(site.from, site.to);
  if (IS.statement.test(site.name)) return from === site.from && /^\w+\s*=[^=]/.test(code);
  const isLoopStep = site.parent!.name === "ForSpec" && site.name !== "BinaryExpression";
  return code === "true" || text.startsWith("1.0 *") || isLoopStep;
}

function isVariableValue(site: SyntaxNode, { source, node }: Edit): boolean {
  const isDeclaredName = site.parent!.name.endsWith("Declarator") &&
    site.from === site.parent!.from;
  const declaration = ancestorsOf(node).find(({ name }) => name.endsWith("Declaration"));
  const isConstant = declaration && !IS.function.test(declaration.name) &&
    /^(static|const|final)/.test(source.text.slice(declaration.from, declaration.to));
  return VALUE.test(site.name) && !isDeclaredName && !isConstant;
}

/** In the order of the source. */
function sitesOf(edits: Edit[]): Site[] {
  const byStretch = new Map<string, Site>();
  for (const edit of edits) {
    const node = siteOf(edit);
    if (!node) continue;
    const stretch = `${node.from} ${node.to}`;
    if (!byStretch.has(stretch)) byStretch.set(stretch, { node, edits: [] });
    byStretch.get(stretch)!.edits.push(edit);
  }
  const sites = [...byStretch.values()];
  sites.sort((a, b) => a.node.from - b.node.from || b.node.to - a.node.to);
  // Of two that overlap, as a function in an expression does, the inner one is kept. A loop
  // has its choices put before it, so it can hold others.
  return sites.filter(({ node }, i) => isLoop(node) || !(sites[i + 1]?.node.from < node.to));
}

/** Each choice is on a line of its own, so that an error says which to leave out. */
function compiled(
  { text, language }: Parsed,
  all: Edit[],
  numberOf: (edit: Edit) => number,
  id: number,
): Woven {
  const helper = `NaipeEdits${id}`;
  const reach = language === "c" ? "naipe_at" : `${helper}.at`;
  const chosen = language === "c" ? "naipe_edit" : `${helper}.edit`;
  const sites = sitesOf(all);
  const signs: Woven["signs"] = new Map();
  const lines: { code: string; blamed: Edit[] }[] = [];
  function add(piece: string, blamed: Edit[] = []): void {
    for (const code of piece.split("\n")) lines.push({ code, blamed });
  }

  if (language === "c") add(C_START);
  let copied = 0;
  for (const { node, edits } of sites) {
    const isStatement = isLoop(node) || IS.statement.test(node.name);
    const place = numberOf(edits[0]);
    add(text.slice(copied, node.from));
    copied = isLoop(node) ? node.from : node.to;

    if (!isLoop(node)) add(isStatement ? "{" : "(", edits);
    for (const edit of edits) {
      const test = `${edit === edits[0] ? `${reach}(${place})` : chosen} == ${numberOf(edit)}`;
      const choice = applied(edit, node.from, node.to);
      add(isStatement ? `if (${test}) { ${choice} } else` : `${test} ? (${choice}) :`, [edit]);
      signs.set(edit, `@${place}@`);
    }
    const unedited = text.slice(node.from, node.to);
    if (!isLoop(node)) add(isStatement ? `${unedited} }` : `(${unedited}))`, edits);
  }
  add(text.slice(copied) + (language === "c" ? C_END : javaEnd(helper)));

  function blamedAt(line: number, widely: boolean): Edit[] {
    const blamed = lines[line - 1]?.blamed ?? [];
    return widely ? sites.find(({ edits }) => edits.includes(blamed[0]))?.edits ?? [] : blamed;
  }
  return { text: lines.map(({ code }) => `${code}\n`).join(""), signs, blamedAt };
}
