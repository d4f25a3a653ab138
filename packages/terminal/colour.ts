import { printable } from "@naipe/language/text";
import { green, red } from "@std/fmt/colors";
import type { Output } from "./io.ts";

/** Like `print`. On a terminal, hearts, diamonds and verdicts get their colours. */
export function printInColour(output: Output, text: string): boolean {
  const plain = `${printable(text)}\n`;
  if (!output.isTerminal) return output.write(plain);
  return output.write(
    plain.replace(/\w+[♥♦]|(?<= )(?:WA|EE|CE|IC|PE)(?= {2}| \()/g, red)
      .replace(/(?<= )AC(?= {2}| \()/g, green),
  );
}
