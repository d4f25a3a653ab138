/** Something that the user can put right. It ends a command with its message and exit code 2. */
export class UserError extends Error {}

/** Where something is in a file. Lines and columns count from 1. */
interface Place {
  file: string;
  line: number;
  column: number;
}

export class InputError extends UserError {
  readonly line: number;

  constructor({ file, line, column }: Place, cause: string) {
    super(`${file}:${line}:${column}: ${cause}`);
    this.line = line;
  }
}

/** Runs a call to the system, and words its failure as `cannot <action>: <cause>`. */
export function attempt<T>(action: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw systemError(action, error);
  }
}

export function systemError(action: string, error: unknown): UserError {
  const cause = (error as Error).message.replace(/ \(os error \d+\).*/s, "");
  return new UserError(`cannot ${action}: ${cause[0].toLowerCase()}${cause.slice(1)}`);
}
