import type { Fact } from "./facts.ts";

/** Something that the user can put right. It ends a command with its fact and exit code 2. */
export class UserError extends Error {
  readonly fact: Fact;

  constructor(fact: Fact) {
    super(fact.kind);
    this.fact = fact;
  }
}
