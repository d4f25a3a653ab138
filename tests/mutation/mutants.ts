export interface Mutant {
  source: string;
  /** The line's number, and what it has become. */
  change: string;
}

const COMPARISONS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<"],
  ">": [">=", "<"],
  ">=": [">"],
  "==": ["!=", ">="],
  "!=": ["=="],
};
/** A comparison of simple operands, such as `r[0] - r[1] == 1`. */
const CONDITION = String
  .raw`[\w\[\].']+(?: [-+] [\w\[\].']+)* [<>=!]=? [\w\[\].']+(?: [-+] [\w\[\].']+)*(?![\w(\[.'])`;
const JOINER = String.raw` (?:&&|\|\||and|or) `;

const OPERATORS: [RegExp, (text: string) => string[]][] = [
  // Constants and indexes.
  [
    /(?<![\w.'])\d+(\.5)?\b/g,
    (text) =>
      [-1, 1].map((step) => Number(text) + step * (text.includes(".") ? 0.5 : 1)).filter((n) =>
        n >= 0
      ).map(String),
  ],
  [/(?<= )(?:[<>]=?|[=!]=)(?= )/g, (text) => COMPARISONS[text]],
  // Dropped conditions.
  [new RegExp(JOINER + CONDITION, "g"), () => [""]],
  [new RegExp(String.raw`(?<=(?:if|while) \(*|= )` + CONDITION + JOINER, "g"), () => [""]],
];

/** Every program that differs from this one by one mechanical change. */
export function mutantsOf(source: string): Mutant[] {
  const lines = source.split("\n");
  return lines.flatMap((line, i) => {
    const code = line.replace(/"[^"]*"|^#.*/g, (text) => "_".repeat(text.length));
    const changed = OPERATORS.flatMap(([pattern, replacements]) =>
      [...code.matchAll(pattern)].flatMap(({ 0: text, index }) =>
        replacements(text).map((each) =>
          line.slice(0, index) + each + line.slice(index + text.length)
        )
      )
    );
    return Array.from(
      new Set(changed),
      (each) => ({ source: lines.with(i, each).join("\n"), change: `${i + 1}: ${each.trim()}` }),
    );
  });
}
