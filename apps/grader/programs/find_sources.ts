// Which files make up a program, and where it starts.

import { UserError } from "@naipe/language/user_error";
import { isFile, isFolder } from "@naipe/terminal/files";
import { join, parsePath, relativePath, resolvePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { best, howMany } from "@naipe/tutor/exercise/lists";
import { extensionOf, isTestFile, originalName, readsInput } from "../languages/language.ts";
import { EXTENSIONS, toolchainOf } from "../languages/mod.ts";
import { type Sources, sourcesOf, withOnly } from "../languages/sources.ts";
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

/** The program in a folder, or the one that starts in a file with what it uses from beside it. */
export function sourcesAt(path: string): Sources {
  const whole = resolvePath(path);
  if (isFolder(whole)) return folderSources(whole);
  Deno.statSync(whole);
  if (!EXTENSIONS.includes(extensionOf(whole))) {
    throw new UserError(graderFacts.unknownExtension(EXTENSIONS));
  }
  const read = new Map<string, Uint8Array>();
  add(read, whole);
  for (const [file, bytes] of read) {
    for (const used of toolchainOf(file)!.uses(file, new TextDecoder().decode(bytes), whole)) {
      if (!read.has(used) && isFile(used) && toolchainOf(used)) add(read, used);
    }
  }
  return sourcesOf(read);
}

function add(read: Map<string, Uint8Array>, path: string): void {
  const size = read.values().reduce((sum, { length }) => sum + length, Deno.statSync(path).size);
  if (size > MOST_BYTES || read.size === MOST_FILES) {
    throw new UserError(graderFacts.largeSource(MOST_FILES));
  }
  read.set(path, Deno.readFileSync(path));
}

/** The other files that one uses. They must still be on the disk. */
function usedBy({ root, entry, texts }: Sources, path: string): string[] {
  return toolchainOf(path)!.uses(join(root, path), texts.get(path)!, join(root, entry))
    .map((used) => relativePath(root, used))
    .filter((used) => used !== path && texts.has(used));
}

function starts({ texts }: Sources, path: string): boolean {
  return toolchainOf(path)!.starts(texts.get(path)!);
}

/** The entry, and those of its files that it uses, directly or not. */
export function filesInUse(sources: Sources): string[] {
  const used = new Set([sources.entry]);
  for (const path of used) {
    for (const other of usedBy(sources, path)) used.add(other);
  }
  return [...used];
}

/** Files such as `cards (1).cpp`, which are left out of a build though they may be the newer ones. */
export function differingCopies({ entry, texts }: Sources): string[] {
  return [...texts.keys()].filter((path) => {
    const original = originalName(path);
    const isPart = path !== entry && original !== entry && texts.has(original);
    return isPart && texts.get(path) !== texts.get(original);
  });
}

/** Every source in a folder, or nothing if no program could start in any. */
function sourcesUnder(root: string): Sources | undefined {
  const read = new Map<string, Uint8Array>();
  const folders = [root];
  for (const folder of folders) {
    const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1);
    for (const { name, isDirectory, isFile } of entries) {
      if (isLitter(name)) continue;
      if (isDirectory) folders.push(join(folder, name));
      else if (isFile && toolchainOf(name)) add(read, join(folder, name));
    }
  }
  return read.keys().some(mayBeEntry) ? sourcesOf(read) : undefined;
}

function mayBeEntry(path: string): boolean {
  return EXTENSIONS.includes(extensionOf(path));
}

/** Where each program in a folder starts, as absolute paths. */
export function entriesUnder(folder: string): string[] {
  const sources = sourcesUnder(folder);
  return sources ? entriesAmong(sources).map((path) => join(sources.root, path)) : [];
}

function entriesAmong(sources: Sources): string[] {
  const paths = [...sources.texts.keys()];
  const used = new Set(paths.flatMap((path) => usedBy({ ...sources, entry: path }, path)));
  const reads = (path: string): boolean => readsInput(sources.texts.get(path)!);
  const signs = [
    // A student may call the program itself `test`.
    (path: string) => !isTestFile(path) || reads(path),
    (path: string) => !PAGE_LIBRARY.test(path) || reads(path),
    (path: string) => starts(sources, path),
    (path: string) => !isTestFile(path),
    (path: string) => !used.has(path),
  ];
  let entries = paths.filter(mayBeEntry);
  for (const sign of signs) if (entries.some(sign)) entries = entries.filter(sign);
  return entries;
}

function folderSources(folder: string): Sources {
  const sources = sourcesUnder(folder);
  if (!sources) throw new UserError(graderFacts.noSource(EXTENSIONS));
  const { texts } = sources;

  // A folder often holds a zip of itself.
  const alike = Map.groupBy(entriesAmong(sources), (path) => texts.get(path));
  const entries = Array.from(alike.values(), ([first]) => first);
  const isMain = (path: string): boolean => /^_*main_*$/i.test(parsePath(path).name);
  const kin = Map.groupBy(texts.keys(), toolchainOf);
  const likelihood = (path: string): number =>
    (isMain(path) ? MOST_FILES : 0) + kin.get(toolchainOf(path))!.length;
  entries.sort((a, b) => likelihood(b) - likelihood(a));

  const [entry] = entries;
  const doubt = howMany(entries, isMain) === 1
    ? undefined
    : graderFacts.severalEntries(entries.slice(0, 5));
  const rivals = entries.length > 1 && starts(sources, entry) ? { entries, doubt } : undefined;
  return { ...withoutTwins(sources, entries), entry, rivals };
}

/** A compiler would take both copies of a source, and find everything defined twice. */
function withoutTwins(sources: Sources, entries: string[]): Sources {
  const kept = new Set(sources.texts.keys());
  const twins = Map.groupBy(
    new Set([...entries, ...kept]),
    (path) => `${parsePath(path).name} ${sources.texts.get(path)}`,
  );
  for (const [, ...others] of twins.values()) {
    for (const path of others) if (/\.(c|cc|cpp|cxx|java)$/i.test(path)) kept.delete(path);
  }
  return withOnly(sources, kept);
}

/** The entry, or if that only starts what is written in another language with a probe, a source of that. */
export function entryToProbe({ entry, files }: Sources): string | undefined {
  if (!toolchainOf(entry)!.hasProbe) return undefined;
  const own = files.keys().filter((path) => toolchainOf(path)!.hasProbe && !isTestFile(path));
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
  return programs.filter(({ sources }) =>
    !programs.some((other) => isPartOf(sources, other.sources))
  );
}

function isPartOf(part: Sources, whole: Sources): boolean {
  const path = entryAsSeenFrom(whole, part);
  if (path === whole.entry || !whole.files.has(path)) return false;
  const useEachOther = part.files.has(entryAsSeenFrom(part, whole));
  return !useEachOther || starts(whole, whole.entry) && !starts(part, part.entry);
}

function entryAsSeenFrom({ root }: Sources, other: Sources): string {
  return relativePath(root, join(other.root, other.entry));
}
