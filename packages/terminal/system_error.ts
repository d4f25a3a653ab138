import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { terminalFacts } from "./phrases/mod.ts";

/** Runs a call to the system, and words its failure as `cannot <action>: <cause>`. */
export function attempt<T>(action: Fact, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw systemError(action, error);
  }
}

export function systemError(action: Fact, error: unknown): UserError {
  if (error instanceof UserError) return new UserError(terminalFacts.cannot(action, error.fact));
  if (error instanceof Deno.errors.NotCapable) {
    return new UserError(terminalFacts.cannot(action, terminalFacts.outOfReach()));
  }
  const { code = "", message } = error as Error & { code?: string };
  const cause = message.replace(/ \(os error \d+\).*/s, "").replace(/^./, (c) => c.toLowerCase());
  return new UserError(terminalFacts.cannot(action, terminalFacts.systemCause(code, cause)));
}
