// The short texts in quotes in a source, in any language.

import { COMMENT } from "../languages/language.ts";

const SHORT_TEXT = /(["'])((?:\\.|(?!\1)[^\\\n]){0,200})\1/;
/** A comment is matched too, so that what it quotes is passed over. */
const QUOTED = new RegExp(`${COMMENT.source}|#.*|${SHORT_TEXT.source}`, "g");

/** One with an escape would read differently outside its source, and a control character is no text. */
const isPlain = (text?: string): text is string => !!text && !/[\\\p{C}]/u.test(text);

export function quotedIn(source: string): string[] {
  return Array.from(source.matchAll(QUOTED), ([, , text]) => text).filter(isPlain);
}

/** `codeFor` gives what stands in place of a text, if anything does. */
export function withQuoted(source: string, codeFor: (text: string) => string | undefined): string {
  return source.replace(QUOTED, (all, _, text) => isPlain(text) && codeFor(text) || all);
}
