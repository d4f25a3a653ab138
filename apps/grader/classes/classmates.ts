// Tells a folder of students from one student's folder of parts.

import { parsePath } from "@naipe/terminal/paths";
import { toolchainOf } from "../languages/mod.ts";
import { isLitter } from "../programs/sources.ts";
import { isZip, type Item } from "./listing.ts";

/** Past these, a folder holds more than programs written by hand. */
const MOST_SOURCES = 1000, LARGEST_SOURCE = 256 * 1024;
const WORDS_FOR_WORK = [
  "main app index program programa solution solucion? code codi codigo entrega lliurament",
  "joc juego games? poker cards? cartes cartas hands? mans manos race cursa carrera setimig set",
  "tests? prova proves pruebas? examples? ejemplos? exemples? tempcoderunnerfile",
  "src lib bin include utils? build dist out debug env docs?",
  "old new final copy copia backup v versio version ex exercise exercici ejercicio parte? practica",
].join(" ").replaceAll(" ", "|");
const WORK = new RegExp(`^[^a-z]*(${WORDS_FOR_WORK})(?![a-z])`);
const IMPORT = /^[ \t]*(?:import|from|# *include)\b.*|\brequire\(.*/gm;

/** Whether a file or folder is named after what it holds, as `main.py` and `v2` are, and not after a person. */
export function namesWork(name: string): boolean {
  return WORK.test(name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
}

/**
 * The files, zips and folders among some items that could each be a student's: each holds a program
 * of its own, and is not named after the work or after another of them.
 */
export async function possibleStudents(items: Item[]): Promise<string[]> {
  const programs: string[][] = [], imported = new Set<string>();
  const sources = items.filter(({ path, read }) =>
    read && !path.some(isLitter) && (isZip(path.at(-1)!) || toolchainOf(path.at(-1)!))
  );
  for (const { path, size, read } of sources.slice(0, MOST_SOURCES)) {
    const toolchain = toolchainOf(path.at(-1)!);
    // A file that cannot be read is reported when its student is graded.
    const bytes = toolchain && size <= LARGEST_SOURCE ? await read!().catch(() => {}) : undefined;
    const text = bytes ? new TextDecoder().decode(bytes) : "";
    if (toolchain?.starts(text) ?? true) programs.push(path);
    const words = text.match(IMPORT)?.join(" ").normalize().match(/[\p{L}\w]+/gu);
    for (const word of words ?? []) imported.add(word);
  }

  // Folders that only wrap the programs say nothing.
  const depth = programs[0]?.findIndex((name, i) =>
    programs.some((path) => i === path.length - 1 || path[i] !== name)
  );
  const stems = new Map(programs.map((path) => {
    const name = path[depth];
    return [depth === path.length - 1 ? parsePath(name).name : name, path.slice(0, depth + 1)];
  }));
  const isCopy = (stem: string): boolean =>
    stems.keys().some((other) =>
      stem.startsWith(other) && /^\P{L}/u.test(stem.slice(other.length))
    );
  return [...stems].filter(([stem]) => !namesWork(stem) && !imported.has(stem) && !isCopy(stem))
    .map(([, path]) => path.join("/"));
}
