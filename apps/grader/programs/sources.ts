// Which files make up a program, and where it starts.

import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { isFile, isFolder } from "@naipe/terminal/files";
import {
  commonFolder,
  dirname,
  join,
  parsePath,
  relativePath,
  resolvePath,
} from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { best, howMany } from "@naipe/tutor/exercise/lists";
import { extensionOf, isTestFile, originalName, readsInput } from "../languages/language.ts";
import { EXTENSIONS, toolchainOf } from "../languages/mod.ts";
import { graderFacts } from "../phrases/mod.ts";

const MOST_BYTES = 16 * 1024 * 1024;
const MOST_FILES = 1000;
/** Where a web page keeps the scripts of others. */
const PAGE_LIBRARY = /((^|[/\\])(libs?|vendor|bower_components)[/\\].*|\.min)\.js$/;
/** What systems and editors leave about, and what build tools make. */
export const isClutter = (name: string): boolean =>
  /^\.(?!\.$)|^#.*#$|~$|^(__MACOSX|Thumbs\.db|desktop\.ini)$/.test(name);
export const isLitter = (name: string): boolean =>
  isClutter(name) ||
  /^(__pycache__|node_modules|v?env|site-packages|target|obj|tempCodeRunnerFile\.\w+|CMakeFiles|cmake-build.*)$/
    .test(name);

export interface Sources {
  /** Absolute paths. */
  entry: string;
  files: Map<string, Uint8Array>;
  /** Where other files could be the entry too: all of them, and what to say if none answers. */
  rivals?: { entries: string[]; doubt?: Fact };
}

const decoder = new TextDecoder();

/** The folder that holds all of a program's files. */
export function rootOf(files: Sources["files"]): string {
  return commonFolder(Array.from(files.keys(), dirname));
}

/** The program in a folder, or the one that starts in a file with what it uses from beside it. */
export function sourcesAt(path: string): Sources {
  const whole = resolvePath(path);
  if (isFolder(whole)) return folderSources(whole);
  Deno.statSync(whole);
  if (!EXTENSIONS.includes(extensionOf(whole))) {
    throw new UserError(graderFacts.unknownExtension(EXTENSIONS));
  }
  const files = new Map<string, Uint8Array>();
  add(files, whole);
  for (const [file, bytes] of files) {
    for (const used of usedBy(file, bytes, whole)) {
      if (!files.has(used) && isFile(used) && toolchainOf(used)) add(files, used);
    }
  }
  return { entry: whole, files };
}

function usedBy(file: string, bytes: Uint8Array, entry: string): string[] {
  return toolchainOf(file)!.uses(file, decoder.decode(bytes), entry);
}

function add(files: Sources["files"], path: string): void {
  const size = files.values().reduce((sum, { length }) => sum + length, Deno.statSync(path).size);
  if (size > MOST_BYTES || files.size === MOST_FILES) {
    throw new UserError(graderFacts.largeSource(MOST_FILES));
  }
  files.set(path, Deno.readFileSync(path));
}

/** The entry, and those of its files that it uses, directly or not. They must still be on the disk. */
export function withoutUnused({ entry, files }: Sources): Sources {
  const used = new Map([[entry, files.get(entry)!]]);
  for (const [file, bytes] of used) {
    for (const other of usedBy(file, bytes, entry)) {
      if (files.has(other)) used.set(other, files.get(other)!);
    }
  }
  return { entry, files: used };
}

/** Files such as `cards (1).cpp`, which are left out of a build though they may be the newer ones. */
export function differingCopies({ entry, files }: Sources): string[] {
  const text = (path: string): string => decoder.decode(files.get(path));
  return [...files.keys()].filter((path) => {
    const original = originalName(path);
    const isPart = path !== entry && original !== entry && files.has(original);
    return isPart && text(path) !== text(original);
  });
}

function sourcesUnder(root: string): Sources["files"] {
  const files = new Map<string, Uint8Array>();
  const folders = [root];
  for (const folder of folders) {
    const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1);
    for (const { name, isDirectory, isFile } of entries) {
      if (isLitter(name)) continue;
      if (isDirectory) folders.push(join(folder, name));
      else if (isFile && toolchainOf(name)) add(files, join(folder, name));
    }
  }
  return files;
}

/** Where each program in a folder starts. */
export function entriesUnder(root: string): string[] {
  return entriesAmong(sourcesUnder(root));
}

function entriesAmong(files: Sources["files"]): string[] {
  let entries = [...files.keys()].filter((path) => EXTENSIONS.includes(extensionOf(path)));
  if (entries.length === 0) return [];
  const shared = rootOf(files);
  const short = (path: string): string => relativePath(shared, path);
  const text = (path: string): string => decoder.decode(files.get(path));
  const used = new Set(
    [...files].flatMap(([file, bytes]) =>
      usedBy(file, bytes, file).filter((other) => other !== file)
    ),
  );
  const signs = [
    // A student may call the program itself `test`.
    (path: string) => !isTestFile(short(path)) || readsInput(text(path)),
    (path: string) => !PAGE_LIBRARY.test(short(path)) || readsInput(text(path)),
    (path: string) => toolchainOf(path)!.starts(text(path)),
    (path: string) => !isTestFile(short(path)),
    (path: string) => !used.has(path),
  ];
  for (const sign of signs) if (entries.some(sign)) entries = entries.filter(sign);
  return entries;
}

function folderSources(root: string): Sources {
  const files = sourcesUnder(root);
  let entries = entriesAmong(files);
  if (entries.length === 0) throw new UserError(graderFacts.noSource(EXTENSIONS));
  const shared = rootOf(files);
  const short = (path: string): string => relativePath(shared, path);
  const text = (path: string): string => decoder.decode(files.get(path));
  const starts = (path: string): boolean => toolchainOf(path)!.starts(text(path));
  // A folder often holds a zip of itself.
  entries = Array.from(Map.groupBy(entries, text).values(), ([first]) => first);
  const isMain = (path: string): boolean => /^_*main_*$/i.test(parsePath(path).name);
  const kin = Map.groupBy(files.keys(), toolchainOf);
  const likelihood = (path: string): number =>
    (isMain(path) ? MOST_FILES : 0) + kin.get(toolchainOf(path))!.length;
  entries.sort((a, b) => likelihood(b) - likelihood(a));
  const doubt = howMany(entries, isMain) === 1
    ? undefined
    : graderFacts.severalEntries(entries.slice(0, 5).map(short));
  // A compiler would take both copies of a source, and find everything defined twice.
  const copies = Map.groupBy(
    [...entries, ...files.keys()],
    (path) => `${parsePath(path).name} ${text(path)}`,
  );
  for (const [first, ...others] of copies.values()) {
    for (const path of others) {
      if (path !== first && /\.(c|cc|cpp|cxx|java)$/i.test(path)) files.delete(path);
    }
  }
  const rivals = entries.length > 1 && starts(entries[0]) ? { entries, doubt } : undefined;
  return { entry: entries[0], files, rivals };
}

/** The entry, or if that only starts what is written in another language with a probe, a source of that. */
export function entryToProbe({ entry, files }: Sources): string | undefined {
  if (!toolchainOf(entry)!.hasProbe) return undefined;
  const root = rootOf(files);
  const own = files.keys().filter((path) =>
    toolchainOf(path)!.hasProbe && !isTestFile(relativePath(root, path))
  );
  const kin = Map.groupBy([entry, ...own], toolchainOf);
  return best([...kin.values()], ({ length }) => length)![0];
}

/** The programs among some paths. A file that another of them uses is part of that one. */
export function programsAmong(paths: string[]): { path: string; sources: Sources }[] {
  const isHeader = (path: string): boolean =>
    toolchainOf(path)?.headers?.includes(extensionOf(path)) ?? false;
  function read(path: string): { path: string; sources: Sources } {
    const sources = attempt(graderFacts.judge(path), () => sourcesAt(path)), { rivals } = sources;
    if (rivals?.doubt) rivals.doubt = terminalFacts.cannot(graderFacts.judge(path), rivals.doubt);
    return { path, sources };
  }
  const programs = (paths.every(isHeader) ? paths : paths.filter((path) => !isHeader(path))).map(
    read,
  );
  const starts = ({ entry, files }: Sources): boolean =>
    toolchainOf(entry)!.starts(decoder.decode(files.get(entry)));
  const isPartOf = (part: Sources, whole: Sources): boolean =>
    part.entry !== whole.entry && whole.files.has(part.entry) &&
    (!part.files.has(whole.entry) || starts(whole) && !starts(part));
  return programs.filter(({ sources }) =>
    !programs.some((other) => isPartOf(sources, other.sources))
  );
}
