// How much memory and stack a process gets.

export const MIB = 1024 * 1024;

export interface Room {
  /** Absent where the process keeps a limit of its own. */
  memoryBytes?: number;
  stackBytes: number;
}

/** What a program gets, unless its package says. A virtual machine's heap gets half as much. */
export const USUAL_MEMORY = 1024 * MIB;
/** What most systems give. Each thread takes as much, out of the memory. */
const USUAL_STACK = 8 * MIB;
/** Judges let C and C++ recurse far deeper than a shell does. */
export const NATIVE_STACK = 256 * MIB;
/** What a virtual machine may set aside beside its heap. */
const MACHINE_MEMORY = 1536 * MIB;

export const COMPILER_ROOM: Room = { memoryBytes: 2048 * MIB, stackBytes: USUAL_STACK };

export function usualRoom(memoryBytes = USUAL_MEMORY): Room {
  return { memoryBytes, stackBytes: USUAL_STACK };
}

/** For a runtime that sets some memory aside at its start, and touches little of it. */
export function runtimeRoom(memoryBytes?: number): Room {
  return usualRoom(memoryBytes && memoryBytes + 64 * MIB);
}

export function nativeRoom(memoryBytes = USUAL_MEMORY): Room {
  return { memoryBytes, stackBytes: Math.min(memoryBytes, NATIVE_STACK) };
}

/** A virtual machine keeps to its limit by itself, when it is told the size of its heap. */
export function machineRoom(memoryBytes?: number): Room {
  return usualRoom(heapMib(memoryBytes) * MIB + MACHINE_MEMORY);
}

export function heapMib(memoryBytes = USUAL_MEMORY / 2): number {
  return memoryBytes / MIB;
}

/** How each language's runtime says that it got no more memory. */
const OUT_OF_MEMORY =
  /out of memory|OutOfMemory|MemoryError|bad_alloc|allocation (of \d+ bytes )?failed|(failed to|cannot) allocate memory/i;

export function saysOutOfMemory(stderr: string): boolean {
  return OUT_OF_MEMORY.test(stderr);
}
