// The files, folders and zips at the top of a class, and the programs that each holds.

import { UserError } from "@naipe/language/user_error";
import { parsePath, relativePath } from "@naipe/terminal/paths";
import { extensionOf } from "../languages/language.ts";
import { EXTENSIONS } from "../languages/mod.ts";
import { scratchFolder } from "../programs/scratch.ts";
import { entriesUnder, isLitter } from "../programs/find_sources.ts";
import { isZip, type Item, leadsOutside, withoutClutter, zipItems } from "./listing.ts";
import { LIMITS, unpack } from "./unpack.ts";

export interface Entry {
  name: string;
  kind: "file" | "folder" | "zip";
  /** Their paths start at the top of the class. */
  items: Item[];
}

export function entriesOf(items: Item[]): Entry[] {
  return Array.from(Map.groupBy(items, ({ path }) => path[0]), ([name, items]) => {
    const isFile = items[0].path.length === 1 && items[0].read !== undefined;
    const kind = !isFile ? "folder" : isZip(name) ? "zip" : "file";
    return { name, kind, items };
  });
}

export function stemOf({ name, kind }: Entry): string {
  return kind === "folder" ? name : parsePath(name).name;
}

/** Its items, with paths that start inside it if it is a folder. */
export function contentOf({ name, kind, items }: Entry): Item[] {
  // An entry that starts outside the class keeps that name, and is refused for it.
  if (kind !== "folder" || leadsOutside([name])) return items;
  return items.map((item) => ({ ...item, path: item.path.slice(1) }));
}

/** The path at which each of its programs starts. */
export async function programsIn(entry: Entry): Promise<string[]> {
  using folder = scratchFolder();
  try {
    await unpack(contentOf(entry), folder.path);
    return entriesUnder(folder.path).map((path) => relativePath(folder.path, path));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // As one student it would get NONE, so each source that can be listed may be another's.
    const files = await filesIn(contentOf(entry));
    return files.filter(isSource).map(({ path }) => path.join("/"));
  }
}

export function isSource({ path }: Item): boolean {
  return EXTENSIONS.includes(extensionOf(path.at(-1) ?? ""));
}

/** The files at any depth, with each zip opened like a folder. One that cannot be opened stays a file. */
export async function filesIn(items: Item[], zipDepth = 0): Promise<Item[]> {
  const files = [];
  for (const item of items) {
    if (!item.read && !item.error || item.path.slice(1).some(isLitter)) continue;
    const inside = zipDepth < LIMITS.depth ? await insideZip(item) : undefined;
    files.push(inside ? await filesIn(inside, zipDepth + 1) : [item]);
  }
  return files.flat();
}

async function insideZip({ path, size, read }: Item): Promise<Item[] | undefined> {
  if (!read || !isZip(path.at(-1)!) || size > LIMITS.mebibytes * 2 ** 20) return undefined;
  const inside = [];
  try {
    for await (const item of zipItems(await read())) {
      if (inside.push(item) > LIMITS.files) return undefined;
    }
  } catch {
    return undefined; // What is wrong with it is said when its student is graded.
  }
  return withoutClutter(inside).map((item) => ({ ...item, path: [...path, ...item.path] }));
}
