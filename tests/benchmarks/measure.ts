export interface Measure {
  seconds: number;
  megabytes: number;
}

/** Runs a line of `sh` to its end, and gives what it printed. */
export function shell(line: string): string {
  const { success, stdout } = new Deno.Command("sh", { args: ["-c", line], stderr: "inherit" })
    .outputSync();
  if (!success) throw new Error(`failed: ${line}`);
  return new TextDecoder().decode(stdout);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs the commands in turns, each as a whole process with its output in the file `N.out`, and
 * gives their median times and their peak memory. A first turn warms the caches and is not counted.
 */
export function inTurns(commands: string[], turns = 5): Measure[] {
  const runs = commands.map((): Measure[] => []);
  for (let turn = 0; turn <= turns; turn++) {
    commands.forEach((command, i) => {
      shell(`rm -f ${i}.out`);
      const [, feed = "", program] = /^(.* \| )?(.*)$/.exec(command)!;
      const started = performance.now();
      shell(`${feed}env time -f %M -o kilobytes ${program} > ${i}.out`);
      const seconds = (performance.now() - started) / 1000;
      if (turn > 0) {
        runs[i].push({
          seconds,
          megabytes: Number(Deno.readTextFileSync("kilobytes")) * 1024 / 1e6,
        });
      }
    });
  }
  return runs.map((each) => ({
    seconds: median(each.map(({ seconds }) => seconds)),
    megabytes: Math.max(...each.map(({ megabytes }) => megabytes)),
  }));
}

/** Throws unless these commands of the last `inTurns` printed what the first did. */
export function sameOutputs(...indexes: number[]): void {
  for (const index of indexes) shell(`cmp 0.out ${index}.out >&2`);
}

/** A row of a Markdown table. */
export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
}

export function milliseconds(action: () => unknown): number {
  const started = performance.now();
  action();
  return performance.now() - started;
}
