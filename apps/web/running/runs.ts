import type { Misstep } from "@naipe/judge/program";

/** What the runner is told once, before any input. */
export type Preparation = { module: WebAssembly.Module } | { python: string; root: string } | {
  javascript: string;
};

export interface Outcome {
  stderr: string;
  /** An exit code, or the name of what killed it. */
  exit: number | string;
  misstep?: Misstep;
}

/** Runs the program once. `write` throws when the output has become a flood. */
export type Execute = (
  input: Uint8Array,
  write: (bytes: Uint8Array) => void,
) => Outcome | Promise<Outcome>;

/** The program does not compile. */
export class CompileError extends Error {
  readonly line?: number;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
