import { type Command, loadCheck, quote, UserError } from "@naipe/batch-runner";

/** A run loads only the command that it needs. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  solve: () => import("./commands/solve.ts"),
  check: loadCheck,
  explain: () => import("./commands/explain.ts"),
  validate: () => import("./commands/validate.ts"),
  generate: () => import("./commands/generate.ts"),
  judge: () => import("./commands/judge.ts"),
  showdown: () => import("./commands/showdown.ts"),
  odds: () => import("./commands/odds.ts"),
  completions: () => import("./commands/completions.ts"),
};

export async function loadCommand(name: string): Promise<Command> {
  if (Object.hasOwn(COMMANDS, name)) return (await COMMANDS[name]()).command;
  const valid = [...Object.keys(COMMANDS), "--help", "--version"].join(", ");
  throw new UserError(
    `unknown ${name.startsWith("-") ? "flag" : "command"} ${quote(name)}: expected ${valid}`,
  );
}

export function allCommands(): Promise<Command[]> {
  return Promise.all(Object.keys(COMMANDS).map(loadCommand));
}
