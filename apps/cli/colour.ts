import { type Output, printable } from "@naipe/batch-runner";

const RED = 31, GREEN = 32, PLAIN = 39;

const paint = (colour: number): string => `\x1b[${colour}m$&\x1b[${PLAIN}m`;

/** Like `print`. On a terminal, hearts, diamonds and verdicts get their colours. */
export function printInColour(output: Output, text: string): boolean {
  const plain = `${printable(text)}\n`;
  if (!output.isTerminal || Deno.noColor) return output.write(plain);
  return output.write(
    plain.replace(/\w+[♥♦]/g, paint(RED))
      .replace(/(?<= )(WA|EE|CE|IC|PE)(?= {2}| \()/g, paint(RED))
      .replace(/(?<= )AC(?= {2}| \()/g, paint(GREEN)),
  );
}
