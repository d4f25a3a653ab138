import type { Misstep } from "@naipe/tutor/verdict/program";

/** What the runner is told once, before any input. */
export type Preparation = { module: WebAssembly.Module } | {
  python: string;
  root: string;
  version: string;
} | {
  javascript: string;
};

export interface Outcome {
  stderr: string;
  /** An exit code, or the name of what killed it. */
  exit: number | string;
  misstep?: Misstep;
  limit?: Limit;
}

/** What the browser lacks and a real machine has. A program that meets it gets no verdict. */
export type Limit = { kind: "stack" | "exceptions" | "widths" | "busy" } | {
  kind: "library";
  name: string;
};

export class BrowserLimit extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit.kind);
    this.limit = limit;
  }
}

/** Each browser words a full stack in its own way. */
export function limitIn(error: unknown): Limit | undefined {
  if (error instanceof BrowserLimit) return error.limit;
  return /call stack|too much recursion/i.test(`${error}`) ? { kind: "stack" } : undefined;
}

/** Runs the program once. `write` throws when the output has become a flood. */
export type Execute = (
  input: Uint8Array,
  write: (bytes: Uint8Array) => void,
  env: Record<string, string>,
) => Outcome | Promise<Outcome>;

/** The program does not compile. */
export class CompileError extends Error {
  readonly line?: number;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
