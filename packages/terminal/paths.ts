import * as path from "@std/path";

// The copy of @std that npm has comes without types.
export const join: (first: string, ...rest: string[]) => string = path.join;
export const dirname: (path: string) => string = path.dirname;
export const parsePath: (path: string) => { dir: string; name: string; ext: string } = path.parse;
