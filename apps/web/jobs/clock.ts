// A browser does not count processor time, so the page must tell a slow program from a slow computer.

const TICK_MS = 50;
const STEPS = 30_000_000;
/** What those steps take on a modest laptop with nothing else to do. */
const USUAL_MS = 100;

/** Nothing, if the work takes longer. It counts ticks, of which there are none while the page is frozen. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  let clock;
  let ticks = 0;
  const late = new Promise<undefined>((resolve) => {
    clock = setInterval(() => ++ticks * TICK_MS > milliseconds && resolve(undefined), TICK_MS);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearInterval(clock);
  }
}

/** How many times as long as usual some fixed work takes now. It is 1 at least. */
export function slowness(): number {
  const started = performance.now();
  const cells = new Int32Array(1024);
  for (let step = 0, value = 1; step < STEPS; step++) {
    value = Math.imul(value, 1_664_525) + 1_013_904_223 | 0;
    cells[value >>> 22]++;
  }
  return Math.max(1, (performance.now() - started) / USUAL_MS);
}
