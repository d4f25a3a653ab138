// Shared memory in which threads claim stretches, in order, and leave their answers. Stretch `n` has
// slot `n % slots`, and cannot be claimed until the answers that were there have been taken. So
// nobody gets far ahead of a slow reader, and no messages are needed.

import type { Oddities } from "@naipe/streaming/solver";

/** What goes with the answers to a stretch. An oddity's line is counted from its start. */
export interface Tally {
  length: number;
  count: number;
  lines: number;
  oddities: Oddities;
}

/** All that a thread needs to join a ring. */
export interface RingMemory {
  stretches: number;
  /** How many stretches have been claimed, and how many taken. */
  counters: Int32Array;
  /** For each slot: its state and tally, and room for answers. */
  slots: { header: Int32Array; bytes: Uint8Array }[];
}

const CLAIMED = 0, TAKEN = 1;
const PENDING = 0, ANSWERED = 1, DECLINED = 2;

/** The slots divide `room` among them. */
export function ringMemory(stretches: number, slots: number, room: SharedArrayBuffer): RingMemory {
  const integers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * count));
  const size = Math.floor(room.byteLength / slots);
  return {
    stretches,
    counters: integers(2),
    slots: Array.from({ length: slots }, (_, i) => ({
      header: integers(6),
      bytes: new Uint8Array(room, i * size, size),
    })),
  };
}

/** Leaves nothing to claim, and then wakes the helpers that wait for a slot. */
export function closeRing({ stretches, counters }: RingMemory): void {
  Atomics.store(counters, CLAIMED, stretches);
  announce(counters, TAKEN, stretches);
}

function announce(integers: Int32Array, index: number, value: number): void {
  Atomics.store(integers, index, value);
  Atomics.notify(integers, index);
}

/** Puts the answers to a stretch in `bytes`. Gives nothing if it leaves the stretch to the main thread. */
export type StretchSolver = (index: number, bytes: Uint8Array) => Tally | undefined;

export class Ring {
  readonly #memory: RingMemory;
  readonly #solve: StretchSolver;

  constructor(memory: RingMemory, solve: StretchSolver) {
    this.#memory = memory;
    this.#solve = solve;
  }

  /** Solves the first stretch that nobody has claimed, if there is one and its slot is free. */
  solveOne(): boolean {
    const { stretches, counters, slots } = this.#memory;
    let index;
    do {
      index = Atomics.load(counters, CLAIMED);
      if (index >= Math.min(stretches, Atomics.load(counters, TAKEN) + slots.length)) return false;
    } while (Atomics.compareExchange(counters, CLAIMED, index, index + 1) !== index);

    const { header, bytes } = slots[index % slots.length];
    let state = DECLINED;
    try {
      const tally = this.#solve(index, bytes);
      if (tally) {
        const { length, count, lines, oddities } = tally;
        header.set([length, count, lines, oddities.count, oddities.firstLine], 1);
        state = ANSWERED;
      }
    } finally {
      announce(header, 0, state);
    }
    return true;
  }

  /** A helper's whole work. */
  solveAll(): void {
    const { stretches, counters } = this.#memory;
    while (true) {
      // Read first, so that the wait misses no change that comes after the checks.
      const taken = Atomics.load(counters, TAKEN);
      if (Atomics.load(counters, CLAIMED) >= stretches) return;
      if (!this.solveOne()) Atomics.wait(counters, TAKEN, taken);
    }
  }

  /**
   * What became of each stretch, in order, for the main thread. The bytes are valid until it goes on.
   * Rather than wait for a stretch, it solves another.
   */
  *take(): Generator<{ index: number; bytes: Uint8Array; tally?: Tally }> {
    const { stretches, counters, slots } = this.#memory;
    for (let index = 0; index < stretches; index++) {
      const { header, bytes } = slots[index % slots.length];
      while (Atomics.load(header, 0) === PENDING) {
        if (!this.solveOne()) Atomics.wait(header, 0, PENDING);
      }
      const [state, length, count, lines, odd, firstLine] = header;
      const tally = { length, count, lines, oddities: { count: odd, firstLine } };
      yield { index, bytes, tally: state === ANSWERED ? tally : undefined };
      Atomics.store(header, 0, PENDING);
      announce(counters, TAKEN, index + 1);
    }
  }
}
