/** Bytes to read, under the name that messages give them. */
export interface Source {
  name: string;
  /** Fills the start of `buffer`, and says how much. Null is the end. */
  read(buffer: Uint8Array): number | null;
  /** The size in bytes, where it is known. */
  size?: number;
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
