import { UserError } from "@naipe/language/user_error";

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
