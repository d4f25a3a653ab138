import { UserError } from "@naipe/language/user_error";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { type Command, EXIT, flagsOf, takesProblem } from "@naipe/terminal/command";
import { print } from "@naipe/terminal/io";
import { cliFacts } from "../phrases/mod.ts";
import { allCommands } from "./mod.ts";

const SHELLS: Record<string, (commands: Command[]) => string> = {
  bash,
  zsh: (commands) => `autoload -U +X bashcompinit && bashcompinit\n${bash(commands)}`,
  fish,
};

export const command: Command = {
  name: "completions",
  summary: "Print a script that completes naipe's commands in a shell",
  usage: [Object.keys(SHELLS).join("|")],
  mostOperands: 1,
  flags: {},
  example: "fish > ~/.config/fish/completions/naipe.fish",

  async run({ operands: [shell] }, io) {
    if (!Object.hasOwn(SHELLS, shell)) {
      throw new UserError(cliFacts.unknownShell(Object.keys(SHELLS), shell));
    }
    print(io.stdout, SHELLS[shell](await allCommands()));
    return EXIT.fine;
  },
};

/** The words that can be a command's first operand, where they are few. */
function firstOperands(each: Command): string[] {
  return takesProblem(each) ? PROBLEM_NAMES : each === command ? Object.keys(SHELLS) : [];
}

function bash(commands: Command[]): string {
  const branch = (pattern: string, words: string[]): string =>
    `    ${pattern}) words="${words.join(" ")}" ;;`;
  const branches = commands.flatMap((each) => {
    const flags = Object.entries(flagsOf(each));
    return [
      ...flags.filter(([, { choices }]) => choices)
        .map(([name, { choices }]) => branch(`"${each.name} --${name} "*`, choices!)),
      ...flags.filter(([, { value, choices }]) => value && !choices).map(([name]) =>
        branch(`"${each.name} --${name} "*`, [])
      ),
      branch(`"${each.name} "*" -"*`, flags.map(([name]) => `--${name}`)),
      branch(`"${each.name} "*`, firstOperands(each)),
    ];
  });
  return [
    "_naipe() {",
    // Bash splits `--layout=i` into three words, and zsh does not.
    '  local word="${COMP_WORDS[COMP_CWORD]}" last="${COMP_WORDS[COMP_CWORD-1]}" words="" kept="" each',
    '  case "$last $word" in',
    '    *" =") word="" ;;',
    '    "= "*) last="${COMP_WORDS[COMP_CWORD-2]}" ;;',
    '    *" --"*=*) last="${word%%=*}" kept="${word%%=*}=" word="${word#*=}" ;;',
    "  esac",
    `  [ "$COMP_CWORD" = 1 ] && words="${
      commands.map(({ name }) => name).join(" ")
    } --help --version"`,
    '  [ "$COMP_CWORD" = 1 ] || case "${COMP_WORDS[1]} $last $word" in',
    ...branches,
    "  esac",
    `  for each in ${PROBLEM_NAMES.join(" ")}; do`,
    '    case "$words| ${COMP_WORDS[*]:0:$COMP_CWORD} " in',
    `      "${PROBLEM_NAMES.join(" ")}|"*" $each "*) words="" ;;`,
    "    esac",
    "  done",
    '  COMPREPLY=($(compgen -P "$kept" -W "$words" -- "$word"))',
    "}",
    "complete -o default -F _naipe naipe",
  ].join("\n");
}

function fish(commands: Command[]): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "\\'")}'`;
  return commands.flatMap((each) => {
    const within = `__fish_seen_subcommand_from ${each.name}`;
    const operands = firstOperands(each).join(" ");
    return [
      `-f -n __fish_use_subcommand -a ${each.name} -d ${quoted(each.summary)}`,
      ...operands
        ? [
          `${
            takesProblem(each) ? "" : "-f "
          }-n '${within}; and not __fish_seen_subcommand_from ${operands}' -a '${operands}'`,
        ]
        : [],
      ...Object.entries(flagsOf(each)).map(([name, { help, value, choices }]) => {
        const takes = choices ? ` -x -a '${choices.join(" ")}'` : value ? " -r" : "";
        return `-n '${within}' -l ${name}${takes} -d ${quoted(help)}`;
      }),
    ];
  }).map((rule) => `complete -c naipe ${rule}`).join("\n");
}
