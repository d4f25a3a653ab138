// Calls a program's functions as it is told to. packages/tutor/adapters/calls/probe.ts has the protocol.
import { readFileSync } from "node:fs";
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { format } from "node:util";

const [mode, ...codes] = readFileSync(0, "utf8").split("\n").slice(0, -1);
// Importing this makes standard input unfit for that read.
const { default: process } = await import("node:process");
const paths = process.argv.splice(2), functions = new Map();
const write = process.stdout.write.bind(process.stdout), exit = process.exit.bind(process);
let printed = "";
process.stdout.write = (text) => {
  if (printed.length > 1 << 20) throw new Error("it prints without end");
  printed += text;
  return true;
};
console.log = console.info = (...args) => void process.stdout.write(`${format(...args)}\n`);
process.exit = () => {
  throw new Error("process.exit was called");
};
// A script that waits for its input may fail later, while other files are being loaded.
process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});

function orNothing(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

// A package that is missing often serves only the main, or the tests.
const { require } = Module.prototype;
Module.prototype.require = function (name) {
  const load = () => require.call(this, name);
  return /^[./]/.test(name) ? load() : orNothing(load) ?? {};
};

const found = new Set();
function add(name, thing, owner, depth = 2) {
  if (Object(thing) !== thing || Array.isArray(thing) || found.has(thing)) return;
  found.add(thing);
  if (typeof thing === "function" && !`${thing}`.includes("[native code]")) {
    const isClass = /^class\b/.test(thing) ||
      /^function\b[^]*\bthis\./.test(thing) && /[:.][A-Z]\w*$/.test(name);
    functions.set(name, [isClass ? (...args) => new thing(...args) : thing.bind(owner), thing]);
  }
  for (const key of depth > 0 ? Object.getOwnPropertyNames(thing) : []) {
    if (key !== "prototype") add(`${name}.${key}`, orNothing(() => thing[key]), thing, depth - 1);
  }
}

// Each source has been made to list its own top-level names here, since it may export none.
globalThis.naipeNames = [];
for (const [place, path] of paths.entries()) {
  const exported = await import(pathToFileURL(path)).catch(() => ({}));
  for (const [file, name, get] of globalThis.naipeNames.splice(0)) {
    add(`${file}:${name}`, orNothing(get));
    // The scripts of a web page see each other's names.
    orNothing(() => globalThis[name] ??= get());
  }
  const stem = path.replace(/(\/index)?\.\w+$/, "").replace(/^.*\//, "").replace(/\s/g, "_");
  for (const [key, thing] of Object.entries(exported)) {
    add(`${place}:${/^(default|module\.exports)$/.test(key) ? thing?.name || stem : key}`, thing);
  }
}

function signature(name, thing) {
  const hasOptional = /^[^){]*(=[^>]|\.\.\.)|\barguments\b/.test(
    `${thing}`.replace(/^class[^]*?\bconstructor\b/, ""),
  );
  return `${name}/${thing.length}/${thing.length + (hasOptional ? 5 : 0)}`;
}

function methodsOf(value) {
  const all = [];
  for (
    let at = value;
    at && !Array.isArray(at) && at !== Object.prototype;
    at = Object.getPrototypeOf(at)
  ) {
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      const method = get ?? value;
      if (
        typeof method !== "function" || name === "constructor" ||
        `${method}`.includes("[native code]")
      ) continue;
      all.push(signature(name, method));
    }
  }
  return all;
}

function fieldsOf(value) {
  if (typeof value !== "object" || !value) return undefined;
  const all = value instanceof Map || value instanceof Set
    ? [...value.entries()]
    : Object.entries(value);
  return all.filter(([, part]) => typeof part !== "function").slice(0, 20);
}

function show(value, sides, depth = 4) {
  if (sides.has(value)) return `<${sides.get(value)}>`;
  const parts = fieldsOf(value);
  if (!parts) return typeof value === "function" ? "function" : String(value);
  return `[${depth > 0 ? parts.map(([, part]) => show(part, sides, depth - 1)) : ""}]`;
}

function run(code) {
  const stack = [], sides = new Map();
  printed = "";
  for (const step of code.split("\t")) {
    const [count, name] = step.slice(1).split(" "), kind = step[0];
    if (kind === '"' || kind === "#") stack.push(kind === "#" ? Number(count) : step.slice(1));
    else if (kind === "<") sides.set(stack.at(-1), count);
    else {
      const args = stack.splice(stack.length - count);
      if (kind === "{") {
        const fields = name.split(";").flatMap((keys, i) =>
          keys.split(",").map((key) => [key, args[i]])
        );
        stack.push(Object.fromEntries(fields));
      } else if (kind === "[" || kind === "(") {
        stack.push(kind === "[" ? args : functions.get(name)[0](...args));
      } else {
        const on = stack.pop(),
          result = typeof on[name] === "function" ? on[name](...args) : on[name];
        stack.push(kind === "." ? result : on);
      }
    }
  }
  const [value] = stack, parts = fieldsOf(value);
  const head = parts
    ? [value.constructor?.name || "Object", ...mode === "try" ? methodsOf(value) : []]
    : [];
  const lines = [
    show(value, sides),
    ...(parts ?? []).map(([name, part]) => `${name} = ${show(part, sides, 3)}`),
  ];
  if (parts && Object.getPrototypeOf(value) && !`${value.toString}`.includes("[native code]")) {
    lines.push(`${value}`);
  }
  return [head.join("\t"), printed.slice(0, 2000), ...lines.map((line) => line.slice(0, 600))].join(
    "\n",
  );
}

for (const [name, [, thing]] of mode === "list" ? functions : []) {
  write(`${signature(name, thing)}\n`);
}
const isDone = codes.every((code) => {
  try {
    write(`${run(code).replaceAll("\r", "").replaceAll("\n", "\x1f")}\n`);
  } catch (error) {
    if (mode === "call") return void console.error(error);
    write("!\n");
  }
  return true;
});
write("", () => exit(isDone ? 0 : 1));
