// All of @std/path takes 25 ms to load.
import { common } from "@std/path/common";
import { SEPARATOR } from "@std/path/constants";
import { dirname as folderOf } from "@std/path/dirname";
import { isAbsolute } from "@std/path/is-absolute";
import { join as joined } from "@std/path/join";
import { parse } from "@std/path/parse";
import { relative } from "@std/path/relative";
import { resolve } from "@std/path/resolve";

// The copy of @std that npm has comes without types.
export const join: (first: string, ...rest: string[]) => string = joined;
export const dirname: (path: string) => string = folderOf;
export const parsePath: (path: string) => { dir: string; base: string; name: string; ext: string } =
  parse;
export const resolvePath: (path: string) => string = resolve;
export const commonFolder: (paths: string[]) => string = common;

/** With forward slashes, on any system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).split(SEPARATOR).join("/");
}

/** Whether `inner` is `folder` or lies under it. */
export function isWithin(folder: string, inner: string): boolean {
  const way = relativePath(folder, inner);
  // The way to another drive is absolute.
  return way.split("/")[0] !== ".." && !isAbsolute(way);
}
