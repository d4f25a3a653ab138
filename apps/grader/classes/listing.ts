// A folder and a zip, seen alike.
import { UserError } from "@naipe/language/user_error";
import { join } from "@naipe/terminal/paths";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { extensionOf } from "../languages/language.ts";
import { graderFacts } from "../phrases/mod.ts";
import { isClutter, isLitter } from "../programs/find_sources.ts";

const LARGEST_CLASS = 2 ** 30;
const MOST_ITEMS = 1_000_000;

/** Moodle's name for a student's folder, or the start of a file's. The default group has no id. */
export const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/s;

export interface Item {
  /** Its names from the top, as they were written. */
  path: string[];
  size: number;
  /** The name that it came with, where a school's system seems to have changed the student's. */
  sentAs?: string;
  /** Why a folder could not be listed. */
  error?: unknown;
  /** Absent from a folder or a link. */
  read?(): Promise<Uint8Array>;
}

export const isZip = (name: string): boolean => extensionOf(name) === ".zip";

/** Links are not followed. */
function* folderItems(root: string, path: string[] = []): Generator<Item> {
  for (const { name, isDirectory, isFile } of Deno.readDirSync(join(root, ...path))) {
    const inner = [...path, name], whole = join(root, ...inner);
    try {
      const { size } = Deno.lstatSync(whole);
      yield isFile
        ? { path: inner, size, read: () => Deno.readFile(whole) }
        : { path: inner, size: 0 };
      const isUnwanted = path.length === 0 ? isClutter(name) : isLitter(name);
      if (isDirectory && (!isUnwanted || MOODLE.test(name))) yield* folderItems(root, inner);
    } catch (error) {
      yield { path: inner, size: 0, error };
    }
  }
}

export async function* zipItems(bytes: Uint8Array): AsyncGenerator<Item> {
  // A name that leads outside must cost only its own student, so it is refused later.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    filenameValidation: "tolerant",
    useWebWorkers: false,
    checkCrc32: true,
  });
  for await (const entry of reader.getEntriesGenerator()) {
    const path = entry.filename.split(/[/\\]/).filter((name, i) =>
      name !== "." && (name !== "" || i === 0)
    );
    const item = { path, size: entry.uncompressedSize };
    // The library stops at the size that an entry declares.
    yield entry.directory || entry.symlink
      ? item
      : { ...item, read: async () => new Uint8Array(await entry.arrayBuffer()) };
  }
}

/** All that a class's folder or zip holds, in the order of paths. */
export async function classItems(path: string): Promise<Item[]> {
  const { isDirectory, size } = Deno.statSync(path);
  if (!isDirectory && !isZip(path)) throw new UserError(graderFacts.notClass());
  if (!isDirectory && size > LARGEST_CLASS) throw new UserError(graderFacts.largeClass(MOST_ITEMS));
  const items = [];
  for await (const item of isDirectory ? folderItems(path) : zipItems(Deno.readFileSync(path))) {
    if (items.push(item) > MOST_ITEMS) throw new UserError(graderFacts.largeClass(MOST_ITEMS));
  }
  return withoutClutter(items.sort((a, b) => a.path.join("/") < b.path.join("/") ? -1 : 1));
}

export function leadsOutside(path: string[]): boolean {
  return path.includes("..") || path[0] === "" || /^[a-z]:$/i.test(path[0] ?? "");
}

export function withoutClutter(items: Item[]): Item[] {
  const fromMoodle = [
    ...new Set(items.flatMap(({ path }) => path.filter((name) => MOODLE.test(name)))),
  ];
  // A student's name may start with a dot. What a system or an editor leaves has another file's name in its own.
  const kept = new Set(
    fromMoodle.filter(isClutter).filter((name) =>
      !fromMoodle.some((other) => other !== name && name.lastIndexOf(other) > 0)
    ),
  );
  return items
    .filter(({ path }) =>
      path.length > 0 && path.every((name) => !isClutter(name) || kept.has(name))
    )
    .map((item) => ({ ...item, path: item.path.map((name) => name.normalize()) }));
}
