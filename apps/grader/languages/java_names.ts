import { COMMENT } from "./language.ts";

const QUOTED = /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const NOT_CODE = new RegExp(`${COMMENT.source}|${QUOTED.source}`, "g");
const NAME_OR_BRACE = /[\p{L}\p{M}\p{N}_$]+(?:\.[\p{L}\p{M}\p{N}_$]+)*|[{}]/gu;
const KINDS = ["class", "interface", "enum", "record"];

/** What a source's file must be called, which is after its public class, and the class to run. */
export function javaNames(source: string): { file: string; main: string } {
  const tokens = source.replace(NOT_CODE, " ").match(NAME_OR_BRACE) ?? [];
  /** The classes that are open, with the depth of braces at which each was declared. */
  let open: { name: string; depth: number }[] = [];
  let depth = 0, prefix = "", last = "Main", isPublic = false;
  let publicName: string | undefined, mainName: string | undefined;
  tokens.forEach((token, i) => {
    const next = tokens[i + 1];
    if (token === "{") depth++;
    else if (token === "}") {
      depth--;
      open = open.filter((each) => each.depth < depth);
    } else if (token === "void" && next === "main") {
      const name = open.map(({ name }) => name).join("$");
      if (depth === open.length && (name === publicName || !mainName)) mainName = name;
    } else if (!next) return;
    else if (token === "package") prefix = `${next}.`;
    else if (token === "public" && depth === 0) isPublic = true;
    else if (KINDS.includes(token) && depth === open.length) {
      open.push({ name: next, depth });
      if (depth > 0) return;
      last = next;
      if (isPublic) publicName ??= next;
    }
  });
  return { file: `${publicName ?? "Main"}.java`, main: prefix + (mainName || last) };
}
