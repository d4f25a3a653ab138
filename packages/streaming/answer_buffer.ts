const encoder = new TextEncoder();

/** Answers on their way out. Shortcuts `reserve` room, write to it, and update the counts. */
export class AnswerBuffer {
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  length = 0;
  count = 0;

  reserve(room: number): void {
    if (this.length + room <= this.bytes.length) return;
    const bytes = new Uint8Array(2 * (this.length + room));
    bytes.set(this.bytes.subarray(0, this.length));
    this.use(bytes);
  }

  /** Goes on in other memory, for as long as that has room. */
  use(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  add(answer: string): void {
    this.reserve(3 * answer.length + 1);
    this.length += encoder.encodeInto(`${answer}\n`, this.bytes.subarray(this.length)).written;
    this.count++;
  }

  /** Empties the buffer. What it returns is valid until the next answer. */
  take(): { bytes: Uint8Array; count: number } {
    const taken = { bytes: this.bytes.subarray(0, this.length), count: this.count };
    this.length = this.count = 0;
    return taken;
  }
}
