import { badWord, type Line, type Word } from "../../streaming/line.ts";
import { quote } from "../../text.ts";

/** Names are echoed in the answers, so they may hold nothing that a terminal would obey. */
export function scanName(line: Line, word: Word): string {
  if (!/[\p{Cc}\p{Bidi_Control}\ufffd]/u.test(word.text)) return word.text;
  throw badWord(line, word, `cannot read name ${quote(word.text)}: it holds a control character`);
}
