// Other builds of a program, by which its logic may be reached. None is made until it is asked for.

import { UserError } from "@naipe/language/user_error";
import type { Built } from "@naipe/tutor/adapters/built";
import type { BuildOptions } from "../languages/language.ts";
import { toolchainOf } from "../languages/mod.ts";
import { type Sources, withFile } from "../languages/sources.ts";
import { build } from "./build.ts";
import { entryToProbe } from "./find_sources.ts";
import { quotedIn, withQuoted } from "./quoted.ts";
import { scratchFolder, type Workplace } from "./scratch.ts";

const variableAt = (place: number): string => `NAIPE_TEXT_${place}`;

export function rebuilds(
  sources: Sources,
  options: Omit<BuildOptions, "folder">,
  place: Workplace,
): Pick<Built, "probe" | "quoted" | "opened"> & Disposable {
  const { entry, texts } = sources;
  const entryText = texts.get(entry)!;
  const folders: Disposable[] = [];
  function rebuilt(sources: Sources, probing: boolean): Promise<Built> {
    const folder = scratchFolder();
    folders.push(folder);
    // Most of it may be in a language that is not installed.
    return build(sources, { ...options, probing }, { ...place, scratch: folder.path })
      .catch((error) =>
        sources.entry !== entry && error instanceof UserError ? {} : Promise.reject(error)
      );
  }
  return {
    async probe() {
      const entry = entryToProbe(sources);
      return entry ? (await rebuilt({ ...sources, entry }, true)).program : undefined;
    },
    quoted: () => ({
      all: [...texts.values()].flatMap(quotedIn),
      inEntry: quotedIn(entryText),
      entry: entryText,
    }),
    async opened(isOpen) {
      const { variable } = toolchainOf(entry)!;
      if (!variable) return undefined;
      let count = 0;
      const text = withQuoted(
        entryText,
        (text) => isOpen(text) ? variable(variableAt(count++)) : undefined,
      );
      const { start } = await rebuilt(withFile(sources, entry, text), false);
      return start &&
        ((texts, limits) =>
          start(
            { env: Object.fromEntries(texts.map((text, i) => [variableAt(i), text])) },
            limits,
          ));
    },
    [Symbol.dispose]: () => folders.forEach((folder) => folder[Symbol.dispose]()),
  };
}
