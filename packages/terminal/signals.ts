/** With the numbers that shells add to 128 for an exit code. Windows has only the first. */
const SIGNALS = Object.entries({ SIGINT: 2, SIGTERM: 15, SIGHUP: 1, SIGQUIT: 3 });

/** Lets `action` clean up after Ctrl-C and its like. Then the result is an exit code. */
export async function untilSignal<T>(
  action: (signal: AbortSignal) => Promise<T>,
): Promise<T | number> {
  const stopped = new AbortController();
  const listeners = SIGNALS.slice(0, Deno.build.os === "windows" ? 1 : undefined)
    .map(([name, number]) => ({
      name: name as Deno.Signal,
      listener: () => stopped.abort(128 + number),
    }));
  for (const { name, listener } of listeners) Deno.addSignalListener(name, listener);
  try {
    return await action(stopped.signal);
  } catch (error) {
    if (stopped.signal.aborted) return stopped.signal.reason;
    throw error;
  } finally {
    for (const { name, listener } of listeners) Deno.removeSignalListener(name, listener);
  }
}
