// Shared memory through which one thread hands bytes to another, in slots that it fills in turn.

const SLOTS = 4;
export const SLOT_BYTES = 1 << 20;
/** What a slot's state is, unless it is the number of bytes that it holds. */
const EMPTY = 0, ENDED = -1, FAILED = -2;

export interface ChannelMemory {
  states: Int32Array;
  bytes: Uint8Array;
}

export function channelMemory(): ChannelMemory {
  return {
    states: new Int32Array(new SharedArrayBuffer(4 * SLOTS)),
    bytes: new Uint8Array(new SharedArrayBuffer(SLOTS * SLOT_BYTES)),
  };
}

export class ChannelWriter {
  readonly #memory: ChannelMemory;
  #slot = 0;

  constructor(memory: ChannelMemory) {
    this.#memory = memory;
  }

  /** From 1 to `SLOT_BYTES` bytes. */
  write(chunk: Uint8Array): Promise<void> {
    return this.#fill(chunk.length, chunk);
  }

  close(isWhole: boolean): Promise<void> {
    return this.#fill(isWhole ? ENDED : FAILED);
  }

  /** Its thread is not blocked while it waits, so that it can be ended. */
  async #fill(state: number, chunk?: Uint8Array): Promise<void> {
    const { states, bytes } = this.#memory;
    const slot = this.#slot++ % SLOTS;
    for (let held; (held = Atomics.load(states, slot)) !== EMPTY;) {
      await Atomics.waitAsync(states, slot, held).value;
    }
    if (chunk) bytes.set(chunk, slot * SLOT_BYTES);
    Atomics.store(states, slot, state);
    Atomics.notify(states, slot);
  }
}

/** A function that reads as a `Source` does. It throws `failure()` where the writer failed. */
export function channelReader(
  { states, bytes }: ChannelMemory,
  failure: () => Error,
): (buffer: Uint8Array) => number | null {
  let slot = 0;
  let taken = 0;
  return (buffer) => {
    Atomics.wait(states, slot, EMPTY);
    const held = Atomics.load(states, slot);
    if (held === FAILED) throw failure();
    if (held === ENDED) return null;

    const count = Math.min(buffer.length, held - taken);
    const start = slot * SLOT_BYTES + taken;
    buffer.set(bytes.subarray(start, start + count));
    taken += count;
    if (taken === held) {
      Atomics.store(states, slot, EMPTY);
      Atomics.notify(states, slot);
      slot = (slot + 1) % SLOTS;
      taken = 0;
    }
    return count;
  };
}
