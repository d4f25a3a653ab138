import type { Fact } from "@naipe/language/facts";
import type { SortableOrder } from "./fast/starting_order.ts";
import { raceFacts } from "./phrases/mod.ts";

export interface NameOrder extends SortableOrder {
  rule: Fact;
}

let collator: Intl.Collator | undefined;

/** The usual bytes of names, as the Spanish collator sorts them. A test holds the two equal. */
const ALPHABET = "_-.0123456789abcdefghijklmnopqrstuvwxyz";

export const DICTIONARY: NameOrder = {
  // Making a collator takes 10 ms, and most runs need none.
  compare: (a, b) => (collator ??= new Intl.Collator("es")).compare(a, b),
  weights: new Uint8Array(256).map((_, byte) =>
    byte < 128 ? ALPHABET.indexOf(String.fromCharCode(byte).toLowerCase()) + 1 : 0
  ),
  radix: ALPHABET.length + 1,
  rule: raceFacts.dictionaryOrder(),
};

export const BYTES: NameOrder = {
  compare(a, b) {
    // UTF-8 sorts as its code points do.
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
  },
  weights: new Uint8Array(256).map((_, byte) => byte),
  radix: 256,
  rule: raceFacts.byteOrder(),
};
