/** Below this many items, counting costs more than comparing. */
const FEW = 48;
/** From this many, wide digits repay their larger table of counts. */
const MANY = 1 << 14;

const counts = new Int32Array(1 << 12);

/** Items with a key each, and spare room to sort them in. */
export class KeyedItems {
  readonly keys: Uint32Array;
  readonly items: Int32Array;
  #spareKeys = new Uint32Array(0);
  #spareItems = new Int32Array(0);

  /** The items are 0, 1, 2… */
  constructor(size: number) {
    this.keys = new Uint32Array(size);
    this.items = new Int32Array(size);
    for (let i = 0; i < size; i++) this.items[i] = i;
  }

  /** Sorts a range by keys of so many `bits`, 24 or 32. Equal keys keep their order. */
  sort(from: number, to: number, bits: number): void {
    const size = to - from;
    if (size < FEW) return insertionSort(this.keys, this.items, from, to);
    if (size > this.#spareKeys.length) {
      this.#spareKeys = new Uint32Array(this.keys.length);
      this.#spareItems = new Int32Array(this.keys.length);
    }
    const keys = this.keys.subarray(from, to), items = this.items.subarray(from, to);
    const spareKeys = this.#spareKeys.subarray(0, size), spareItems = this.#spareItems;
    const width = bits === 24 && size >= MANY ? 12 : 8;
    for (let shift = 0; shift < bits; shift += 2 * width) {
      countingPass(keys, items, spareKeys, spareItems, shift, width);
      countingPass(spareKeys, spareItems, keys, items, shift + width, width);
    }
  }
}

function insertionSort(keys: Uint32Array, items: Int32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const key = keys[i], item = items[i];
    let j = i;
    for (; j > from && keys[j - 1] > key; j--) {
      keys[j] = keys[j - 1];
      items[j] = items[j - 1];
    }
    keys[j] = key;
    items[j] = item;
  }
}

/** Copies the keys and items in the order of one digit of the keys. */
function countingPass(
  keys: Uint32Array,
  items: Int32Array,
  toKeys: Uint32Array,
  toItems: Int32Array,
  shift: number,
  width: number,
): void {
  const mask = (1 << width) - 1;
  counts.fill(0, 0, mask + 1);
  for (let i = 0; i < keys.length; i++) counts[keys[i] >>> shift & mask]++;
  for (let digit = 0, start = 0; digit <= mask; digit++) {
    const count = counts[digit];
    counts[digit] = start;
    start += count;
  }
  for (let i = 0; i < keys.length; i++) {
    const place = counts[keys[i] >>> shift & mask]++;
    toKeys[place] = keys[i];
    toItems[place] = items[i];
  }
}
