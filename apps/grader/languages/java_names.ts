const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const QUOTED = /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const NOT_CODE = new RegExp(`${COMMENT.source}|${QUOTED.source}`, "g");
const NAME_OR_BRACE = /[\p{L}\p{M}\p{N}_$]+(?:\.[\p{L}\p{M}\p{N}_$]+)*|[{}]/gu;
const KINDS = ["class", "interface", "enum", "record"];

/** What a source's file must be called, which is after its public class, and the class to run. */
export function javaNames(source: string): { file: string; main: string } {
  const tokens = source.replace(NOT_CODE, " ").match(NAME_OR_BRACE) ?? [];
  let depth = 0, prefix = "", current = "Main", isPublic = false;
  let publicName: string | undefined, mainName: string | undefined;
  tokens.forEach((token, i) => {
    const next = tokens[i + 1];
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (depth === 1 && token === "void" && next === "main") {
      if (current === publicName || !mainName) mainName = current;
    } else if (depth > 0 || !next) return;
    else if (token === "package") prefix = `${next}.`;
    else if (token === "public") isPublic = true;
    else if (KINDS.includes(token)) {
      current = next;
      if (isPublic) publicName ??= next;
    }
  });
  return { file: `${publicName ?? "Main"}.java`, main: prefix + (mainName ?? current) };
}
