import { say, type Words } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import { green, red } from "@std/fmt/colors";
import type { Io } from "./io.ts";

/** Like `tell`. On a terminal, hearts, diamonds and verdicts get their colours. */
export async function tellInColour(
  { stdout: output, language }: Io,
  words: Words,
): Promise<boolean> {
  const plain = `${printable(await say(words, language))}\n`;
  if (!output.isTerminal) return output.write(plain);
  return output.write(
    plain.replace(/\w+[♥♦]|(?<= )(?:WA|EE|CE|IC|PE)(?= {2}| \()/g, red)
      .replace(/(?<= )AC(?= {2}| \()/g, green),
  );
}
