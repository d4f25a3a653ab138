// Who is in a class, and what each handed in.

import { UserError } from "@naipe/language/user_error";
import { isFolder } from "@naipe/terminal/files";
import { parsePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { systemError } from "@naipe/terminal/system_error";
import { graderFacts } from "../phrases/mod.ts";
import { isClutter } from "../programs/sources.ts";
import { folderItems, isZip, type Item, zipItems } from "./listing.ts";

const LARGEST_CLASS = 2 ** 30;
const MOST_ITEMS = 1_000_000;
/** Moodle's name for a student's folder, or the start of a file's. */
const MOODLE = /^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s;

export interface Student {
  name: string;
  /** Moodle's participant number. Empty in other layouts. */
  id: string;
  /** Their paths start inside the student's own folder. */
  items: Item[];
}

/** In the order of their names. */
export async function readClass(path: string): Promise<Student[]> {
  let items = (await listing(path)).filter(({ path }) => path.length > 0 && !path.some(isClutter));
  for (let isWrapped = !isFolder(path); isOnlyWrapper(items, isWrapped); isWrapped = false) {
    items = items.map((item) => ({ ...item, path: item.path.slice(1) })).filter(({ path }) =>
      path.length > 0
    );
  }

  // Otherwise a whole class would be graded as one student.
  const buried = items.find(({ path: [top, ...inside] }) =>
    !MOODLE.test(top) && inside.some((name) => MOODLE.test(name))
  );
  if (
    buried &&
    new Set(
        items.flatMap(({ path }) =>
          path[0] === buried.path[0] ? path.flatMap((name) => MOODLE.exec(name)?.[2] ?? []) : []
        ),
      ).size > 1
  ) {
    throw new UserError(
      terminalFacts.cannot(terminalFacts.read(path), graderFacts.classInside(buried.path[0])),
    );
  }

  const students = new Map<string, Student>();
  for (const item of items) {
    const [top, ...inside] = item.path.map((name) => name.normalize());
    const isFile = inside.length === 0 && item.read !== undefined;
    const [, name = isFile ? parsePath(top).name : top, id = "", file = isFile ? top : ""] =
      MOODLE.exec(top) ?? [];
    const key = id ? `id ${id}` : `name ${name}`;
    if (!students.has(key)) students.set(key, { name, id, items: [] });
    // An entry that starts outside the class keeps that name, and is refused for it.
    students.get(key)!.items.push({
      ...item,
      path: leadsOutside([top]) ? item.path : [...file ? [file] : [], ...inside],
    });
  }
  if (students.size === 0) {
    throw new UserError(terminalFacts.cannot(terminalFacts.read(path), graderFacts.emptyClass()));
  }
  const { compare } = new Intl.Collator("es", { numeric: true });
  return [...students.values()].sort((a, b) =>
    compare(a.name, b.name) || compare(a.id, b.id) || (a.name < b.name ? -1 : 1)
  );
}

export function leadsOutside(path: string[]): boolean {
  return path.includes("..") || path[0] === "" || /^[a-z]:$/i.test(path[0] ?? "");
}

/** Zipping a folder puts all of it inside one more, and so does unzipping a download. */
function isOnlyWrapper(items: Item[], isZipped: boolean): boolean {
  const namesAt = (
    depth: number,
  ): string[] => [...new Set(items.flatMap(({ path }) => path[depth] ?? []))];
  const [top, other] = namesAt(0), inner = namesAt(1);
  if (top === undefined || other !== undefined || MOODLE.test(top)) return false;
  const onlyFolders = !items.some(({ path, read }) => path.length === 2 && read);
  return inner.some((name) => MOODLE.test(name)) ||
    inner.length > 1 && (isZipped || onlyFolders && !inner.includes("src"));
}

async function listing(path: string): Promise<Item[]> {
  const items = [];
  try {
    const { isDirectory, size } = Deno.statSync(path);
    if (!isDirectory && !isZip(path)) throw new UserError(graderFacts.notClass());
    if (!isDirectory && size > LARGEST_CLASS) {
      throw new UserError(graderFacts.largeClass(MOST_ITEMS));
    }
    for await (const item of isDirectory ? folderItems(path) : zipItems(Deno.readFileSync(path))) {
      if (items.push(item) > MOST_ITEMS) throw new UserError(graderFacts.largeClass(MOST_ITEMS));
    }
  } catch (error) {
    throw systemError(terminalFacts.read(path), error);
  }
  return items.sort((a, b) => a.path.join("/") < b.path.join("/") ? -1 : 1);
}
