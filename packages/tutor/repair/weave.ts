// A build for each edit would take minutes. So one build holds them all, and the variable NAIPE_EDIT
// chooses among them. With 0 it makes none, and says on standard error which places it reaches.

import type { SyntaxNode } from "@lezer/common";
import { applied, type Edit } from "./edits.ts";
import { ancestorsOf, IS, lineAt, type Parsed } from "./syntax.ts";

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

const STATEMENT = /^(Expression|Break|Continue)Statement$/;
const HOLDS_VALUE =
  /^(ConditionClause|ReturnStatement|(Init|Variable)Declarator|ForStatement|ForSpec|InitializerList|ArrayInitializer)$/;

const isLoop = ({ name }: SyntaxNode): boolean => name === "ForStatement";

/** The statement or whole expression in which an edit can be one of several choices. */
function siteOf(
  { node, from, to, text: change, source: { text, language } }: Edit,
): SyntaxNode | undefined {
  const above = ancestorsOf(node), of = ({ from, to }: SyntaxNode): string => text.slice(from, to);
  if (isLoop(node)) return node.getChild("⚠") ? undefined : node;
  const site = [node, ...above].find(({ name, parent }) =>
    STATEMENT.test(name) || parent && (HOLDS_VALUE.test(parent.name) ||
        parent.name === "ParenthesizedExpression" && parent.parent!.name.endsWith("Statement"))
  );
  if (!site || site.from > from || site.to < to || !above.some(({ name }) => IS.body.test(name))) {
    return;
  }
  const isMisread = [site, site.parent!].some((each) => each.getChild("⚠")) || site.name === "⚠";
  if (isMisread) return undefined;
  if (STATEMENT.test(site.name)) {
    // Java refuses a variable that may not have been set.
    const unsets = language === "java" && from === site.from && /^\w+\s*=[^=]/.test(of(site));
    return unsets ? undefined : site;
  }
  const holder = site.parent!, isDeclarator = holder.name.endsWith("Declarator");
  const declaration = above.find(({ name }) => name.endsWith("Declaration"));
  const isConstant = declaration && !IS.function.test(declaration.name) &&
    /^(static|const|final)/.test(of(declaration));
  const isValue = /Expression$|Literal$|Access$|Invocation$|^(Identifier|Number|True|False|String)$/
    .test(site.name) && !(isDeclarator && site.from === holder.from);
  const staysPut = language === "java" &&
    (of(site) === "true" || change.startsWith("1.0 *") ||
      holder.name === "ForSpec" && site.name !== "BinaryExpression");
  return isValue && !isConstant && !staysPut ? site : undefined;
}

/** Each choice is on a line of its own, so that an error says which to leave out. */
function compiled(
  source: Parsed,
  edits: Edit[],
  numberOf: (edit: Edit) => number,
  id: number,
): Woven {
  const { text, language } = source, helper = `NaipeEdits${id}`;
  const [reach, chosen] = language === "c"
    ? ["naipe_at", "naipe_edit"]
    : [`${helper}.at`, `${helper}.edit`];
  const sites = Array.from(
    Map.groupBy(edits.flatMap((edit) => siteOf(edit) ? [edit] : []), (edit) => {
      const { from, to } = siteOf(edit)!;
      return `${from} ${to}`;
    }).values(),
    (own) => ({ site: siteOf(own[0])!, own }),
  ).sort((a, b) => a.site.from - b.site.from || b.site.to - a.site.to);
  // Of two that overlap, as a function in an expression does, the inner one is kept. A loop
  // has its choices put before it, so it can hold others.
  const apart = sites.filter(({ site }, i) => isLoop(site) || !(sites[i + 1]?.site.from < site.to));

  const signs: Woven["signs"] = new Map(), blamed: Edit[][] = [];
  let woven = "", line = 1, done = 0;
  function add(piece: string, edits: Edit[] = []): void {
    const last = line + lineAt(piece, piece.length) - 1;
    for (let at = line; at <= last && edits.length > 0; at++) blamed[at] ??= edits;
    woven += `${piece}\n`;
    line = last + 1;
  }
  if (language === "c") add(C_START);
  for (const { site, own } of apart) {
    const isStatement = isLoop(site) || STATEMENT.test(site.name), place = numberOf(own[0]);
    add(text.slice(done, site.from));
    if (!isLoop(site)) add(isStatement ? "{" : "(", own);
    own.forEach((edit, i) => {
      const test = `${i === 0 ? `${reach}(${place})` : chosen} == ${numberOf(edit)}`;
      const choice = applied(edit, site.from, site.to);
      add(isStatement ? `if (${test}) { ${choice} } else` : `${test} ? (${choice}) :`, [edit]);
      signs.set(edit, `@${place}@`);
    });
    const plain = text.slice(site.from, done = isLoop(site) ? site.from : site.to);
    if (!isLoop(site)) add(isStatement ? `${plain} }` : `(${plain}))`, own);
  }
  add(text.slice(done) + (language === "c" ? C_END : javaEnd(helper)));
  const blamedAt = (line: number, widely: boolean): Edit[] =>
    (widely ? apart.find(({ own }) => own.includes(blamed[line]?.[0]))?.own : blamed[line]) ?? [];
  return { text: woven, signs, blamedAt };
}
