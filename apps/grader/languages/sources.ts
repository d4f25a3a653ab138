import type { Fact } from "@naipe/language/facts";
import { commonFolder, dirname, relativePath } from "@naipe/terminal/paths";

/** A program's files. Their paths are from `root`, with forward slashes. */
export interface Sources {
  /** The folder on the disk that they were read from. */
  root: string;
  /** The file in which a run starts. */
  entry: string;
  /** A compiler gets the bytes, which may not be UTF-8. */
  files: Map<string, Uint8Array>;
  texts: Map<string, string>;
  /** Where other files could be the entry too: all of them, and what to say if none answers. */
  rivals?: { entries: string[]; doubt?: Fact };
}

/** From files by their absolute paths. The first is the entry. */
export function sourcesOf(read: Map<string, Uint8Array>): Sources {
  const root = commonFolder(Array.from(read.keys(), dirname));
  const files = new Map(Array.from(read, ([path, bytes]) => [relativePath(root, path), bytes]));
  const [entry] = files.keys();
  return withFiles({ root, entry }, files);
}

/** Adds a file, or replaces one. */
export function withFile(sources: Sources, path: string, content: Uint8Array | string): Sources {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return withFiles(sources, new Map(sources.files).set(path, bytes));
}

export function withOnly(sources: Sources, paths: Iterable<string>): Sources {
  return withFiles(sources, new Map(Array.from(paths, (path) => [path, sources.files.get(path)!])));
}

function withFiles(
  { root, entry }: Pick<Sources, "root" | "entry">,
  files: Sources["files"],
): Sources {
  const decoder = new TextDecoder();
  const texts = new Map(Array.from(files, ([path, bytes]) => [path, decoder.decode(bytes)]));
  return { root, entry, files, texts };
}
