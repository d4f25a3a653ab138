// How much memory and stack a process gets.

export const MIB = 1024 * 1024;

export interface Room {
  /** Absent where the process keeps a limit of its own. */
  memoryBytes?: number;
  stackBytes: number;
}

/** The stack is what most systems give. Each thread takes as much, out of the memory. */
export const USUAL_ROOM = { memoryBytes: 1024 * MIB, stackBytes: 8 * MIB };

/** Judges let C and C++ recurse far deeper than a shell does. */
export const NATIVE_ROOM = { ...USUAL_ROOM, stackBytes: 256 * MIB };

/** For a compiler, and for a virtual machine, which sets much aside and limits its own heap. */
export const LARGE_ROOM = { ...USUAL_ROOM, memoryBytes: 2048 * MIB };
export const HEAP_MIB = 512;

/** How each language's runtime says that it got no more memory. */
const OUT_OF_MEMORY =
  /out of memory|OutOfMemory|MemoryError|bad_alloc|allocation (of \d+ bytes )?failed|(failed to|cannot) allocate memory/i;

export function saysOutOfMemory(stderr: string): boolean {
  return OUT_OF_MEMORY.test(stderr);
}
