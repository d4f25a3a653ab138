import type { Words } from "@naipe/language/facts";

export interface Limits {
  milliseconds: number;
  outputBytes: number;
}

export interface Run {
  stdout: string;
  /** Its start. */
  stderr: string;
  milliseconds: number;
  /** Absent if the program ended by itself with code 0. */
  ending?: { kind: "crash" | "time" | "flood"; how: Words };
}

export type Program = (input: string, limits: Limits) => Promise<Run>;
