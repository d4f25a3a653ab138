import { attempt, UserError } from "../errors.ts";

/** Bytes to read, under the name that messages give them. */
export interface Source {
  name: string;
  /** Fills the start of `buffer`, and says how much. Null is the end. */
  read(buffer: Uint8Array): number | null;
  /** The size in bytes, where it is known. */
  size?: number;
  close?(): void;
}

function openFile(path: string): Source {
  const action = `read ${path}`;
  const { isDirectory, size } = attempt(action, () => Deno.statSync(path));
  if (isDirectory) throw new UserError(`cannot ${action}: it is a folder, not a file`);
  const file = attempt(action, () => Deno.openSync(path));
  return {
    name: path,
    size,
    read: (buffer) => attempt(action, () => file.readSync(buffer)),
    close: () => file.close(),
  };
}

/** Calls `use` with the file at `path`, or with `stdin` when the path is `-` or absent. */
export function withSource<T>(
  path: string | undefined,
  stdin: Source,
  use: (source: Source) => T,
): T {
  // Deno opens /dev/stdin only for a program that has every permission.
  const source = path === undefined || path === "-" || path === "/dev/stdin"
    ? stdin
    : openFile(path);
  try {
    return use(source);
  } finally {
    source.close?.();
  }
}

export function memorySource(name: string, content: string | Uint8Array): Source {
  let rest = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return {
    name,
    read(buffer) {
      const taken = rest.subarray(0, buffer.length);
      buffer.set(taken);
      rest = rest.subarray(taken.length);
      return taken.length || null;
    },
  };
}
