// As much of Node as programs use to read their input and print their answers.

import { CompileError, type Execute } from "./runs.ts";

type Listener = (text?: string) => void;

class Exit {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

/** A function's body cannot import, so each import becomes a `require` on the same line. */
function asFunction(source: string): string {
  const body = source.replace(/^#!.*/, "").replace(
    /^import\s+(?:\*\s+as\s+)?([^"';]+?)\s+from\s+(["'][^"']+["'])/gm,
    (_, names: string, module: string) =>
      `const ${names.replaceAll(" as ", ": ")} = require(${module})`,
  );
  return `(async function (require, process, console, module) {{ ${body}\n}})`;
}

/** Only a script that is loaded says on which line its syntax is wrong. */
function lineOfError(script: string): Promise<number | undefined> {
  const worker = new Worker(
    URL.createObjectURL(new Blob([script, ";postMessage(0)"], { type: "text/javascript" })),
  );
  return new Promise<number | undefined>((resolve) => {
    worker.onmessage = () => resolve(undefined);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(event.lineno);
    };
  }).finally(() => worker.terminate());
}

/** A stream that gives these events once the program's first pass is over. */
function emitter(event: string, texts: string[], later: (() => void)[]): object {
  const listeners: Record<string, Listener[]> = {};
  let next = 0;
  const on = (
    name: string,
    listener: Listener,
  ): object => ((listeners[name] ??= []).push(listener), stream);
  const stream = {
    on,
    once: on,
    setEncoding: () => stream,
    resume: () => stream,
    close: () => next = texts.length,
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      while (next < texts.length) yield texts[next++];
    },
  };
  later.push(() => {
    for (; listeners[event] && next < texts.length;) {
      const text = texts[next++];
      for (const listener of listeners[event]) listener(text);
    }
    for (const listener of [...listeners.end ?? [], ...listeners.close ?? []]) listener();
  });
  return stream;
}

export async function javascriptProgram(source: string): Promise<Execute> {
  const script = asFunction(source);
  let main: (...globals: unknown[]) => Promise<void>;
  try {
    main = new Function(`return ${script}`)();
  } catch (error) {
    throw new CompileError(`${error}`, await lineOfError(script));
  }

  return async (bytes, write) => {
    const input = new TextDecoder().decode(bytes),
      encoder = new TextEncoder(),
      later: (() => void)[] = [];
    const print = (text: unknown): void => write(encoder.encode(`${text}`));
    const exit = (code = 0): never => {
      throw new Exit(code);
    };
    const system = {
      stdin: emitter("data", [input], later),
      stdout: { write: print },
      stderr: { write() {} },
      argv: [],
      env: {},
      exit,
    };
    const modules: Record<string, object> = {
      process: system,
      fs: { readFileSync: () => input, writeSync: (_: number, text: string) => print(text) },
      readline: {
        createInterface: () => emitter("line", input.replace(/\n$/, "").split("\n"), later),
      },
    };
    const module = {};
    const require = Object.assign((name: string): object => {
      const found = modules[name.replace(/^node:/, "")];
      if (!found) throw new Error(`Cannot find module '${name}'`);
      return found;
    }, { main: module });
    const log = (...values: unknown[]): void => print(`${values.join(" ")}\n`);
    const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
    try {
      const events = settle().then(() => later.forEach((emit) => emit())).then(settle);
      await Promise.all([
        main(require, system, { log, info: log, error() {}, warn() {} }, module),
        events,
      ]);
      return { exit: 0, stderr: "" };
    } catch (error) {
      later.length = 0;
      return error instanceof Exit
        ? { exit: error.code, stderr: "" }
        : { exit: 1, stderr: `${error}` };
    }
  };
}
