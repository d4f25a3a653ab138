import { say } from "@naipe/language/facts";
import type { Builder, Editor } from "@naipe/tutor/repair/builds";
import { type BuildOptions, extensionOf } from "../languages/language.ts";
import { toolchainOf } from "../languages/mod.ts";
import { type Sources, withFile } from "../languages/sources.ts";
import { build } from "./build.ts";
import { scratchFolder, type Workplace } from "./scratch.ts";

/** Of processor time, for a search. */
const SECONDS = 26;
/** Their runs take far longer to start. */
const SLOWER: Record<string, number> = { ".java": 4, ".js": 2, ".cjs": 2, ".mjs": 2 };

/** Each edited program is built in a scratch folder of its own, and runs as the program did. */
export function editorOf(
  whole: Sources,
  /** Without a teacher's driver. */
  own: Sources,
  options: Omit<BuildOptions, "folder">,
  place: Workplace,
): Omit<Editor, "lanes"> {
  const { entry, texts } = whole;
  const isEditable = (path: string): boolean =>
    own.files.has(path) && toolchainOf(path) === toolchainOf(entry);
  const sources = [...texts].filter(([path]) => isEditable(path))
    .map(([name, text]) => ({ name, text: text.replace(/\r\n?/g, "\n") }));
  const builder: Builder = async (changed, quick) => {
    let edited = whole;
    for (const { name, text } of changed) edited = withFile(edited, name, text);
    const scratch = scratchFolder();
    const close = scratch[Symbol.dispose];
    try {
      const { program, checked, failure, milliseconds } = await build(
        edited,
        { ...options, quick },
        { ...place, scratch: scratch.path },
        1,
      );
      if (failure) return { errors: await say(failure), milliseconds, close };
      return { program, checked, milliseconds, close };
    } catch (error) {
      close();
      throw error;
    }
  };
  return { sources, build: builder, seconds: SECONDS * (SLOWER[extensionOf(entry)] ?? 1) };
}
