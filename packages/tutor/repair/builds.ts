// Builds edited programs: many edits in one build where that works, and else one at a time.

import type { Checked, Program } from "../verdict/program.ts";
import { applied, type Edit } from "./edits/mod.ts";
import type { Parsed, Source } from "./edits/syntax.ts";
import { weave, type Woven } from "./weave.ts";

const MOST_ROUNDS = 5;
const ERROR_PLACE = /([^\s/\\:]+):(\d+)(?::\d+)?: +(?:error|required from)/g;

export interface Build {
  /** Absent if it did not compile. */
  program?: Program;
  checked?: Checked;
  errors?: string;
  /** The processor time that the compiler took. */
  milliseconds: number;
  close(): void;
}

/** Builds the program with other texts for some of its files. A `quick` build is not optimised. */
export type Builder = (changed: Source[], quick: boolean) => Promise<Build>;

/** What it takes to edit a program. */
export interface Editor {
  sources: Source[];
  build: Builder;
  /** After so much processor time, no more edits are tried. */
  seconds: number;
  /** How many are tried at once. */
  lanes: number;
  onProgress?(share: number): void;
}

export const withEdit = (edit: Edit): Source[] => [{ name: edit.source.name, text: applied(edit) }];

export interface MultiEditBuild {
  signs: Woven["signs"];
  /** The edits that do not compile. */
  refused: Set<Edit>;
  /** With no edit, it prints the signs of the places that it reaches. */
  programOf(edit?: Edit): Program;
  close(): void;
}

/** Edits that the compiler refuses are left out. Nothing, if it refuses for another reason. */
export async function buildAll(
  sources: Parsed[],
  all: Edit[],
  build: Builder,
): Promise<MultiEditBuild | undefined> {
  const numbers = new Map(all.map((edit, i) => [edit, i + 1]));
  const left = new Set(all);
  const refused = new Set<Edit>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const files = sources.map((source, id) => {
      const own = [...left].filter((edit) => edit.source === source);
      return { name: source.name, ...weave(source, own, (edit) => numbers.get(edit)!, id) };
    });
    const { program, errors = "", close } = await build(files, true);
    if (program) {
      return {
        signs: new Map(files.flatMap(({ signs }) => [...signs])),
        refused,
        programOf: (edit) => (input, limits) =>
          program(input, { ...limits, edit: edit ? numbers.get(edit) : 0 }),
        close,
      };
    }
    close();
    const before = left.size;
    for (const [, name, line] of errors.matchAll(ERROR_PLACE)) {
      const file = files.find((each) => `/${each.name}`.endsWith(`/${name}`)) ?? files[0];
      const blamed = file.blamedAt(Number(line), round > 0);
      for (const edit of blamed) left.delete(edit);
      if (blamed.length === 1) refused.add(blamed[0]);
    }
    if (left.size === before) break;
  }
  return undefined;
}
