import type { Words } from "@naipe/language/facts";

export type Program = (input: string, limits: Limits) => Promise<Run>;

export interface Limits {
  /** Of processor time. */
  milliseconds: number;
  outputBytes: number;
  /** In a search for the faulty line: the value of NAIPE_EDIT. */
  edit?: number;
}

export interface Run {
  stdout: string;
  /** Its start and its end. */
  stderr: string;
  milliseconds: number;
  /** Absent if the program ended by itself with code 0. */
  ending?: { kind: "crash" | "time" | "memory" | "flood"; how: Words; exitCode?: number };
  misstep?: Misstep;
}

/** Where a program crashed, or did something that its language leaves undefined. */
export interface Misstep {
  /** Such as `main.cpp:12`, with the text of that line. */
  place: string;
  code: string;
  /** In the words of the tool that caught it. */
  what: string;
  /** It was met in the build with checks, which may stop where the judged one does not. */
  isFromChecks?: boolean;
}

/** Builds the same program with checks that report missteps, if that can be done. */
export type Checked = () => Promise<Program | undefined>;

/** After so many runs that had to be stopped, it is taken that more of their kind would be too. */
export const MOST_STOPPED = 3;

/** Whether it went on until a limit on time or memory stopped it. */
export function isCostly({ ending }: Pick<Run, "ending">): boolean {
  return ending?.kind === "time" || ending?.kind === "memory";
}
