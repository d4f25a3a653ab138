// The state, and the one rule for typed text: whatever replaces it can be undone.

import { exampleIn, type Examples, isChangedExample } from "./examples.ts";
import {
  choicesShowing,
  isChoice,
  type Patch,
  possible,
  programSlot,
  type Slot,
  type State,
} from "./fields.ts";
import { lastReplaced, misplaced } from "./older_versions.ts";

const PREFIX = "naipe:";

/** A text that something has taken the place of. */
export interface Replaced {
  slot: Slot;
  /** Where it was. */
  key: string;
  text: string;
}

/** What made a text. One from `outside`, a link or a file, is no loss while it is unchanged. */
type Origin = "typing" | "grid" | "outside";

export class Store {
  state: State;
  /** The keys that the browser would not keep. */
  readonly unkept = new Set<string>();
  onChange = (): void => {};
  readonly #storage?: Storage;
  readonly #examples: Examples;
  /** Of the texts that this tab has made, as they are now. */
  readonly #origins = new Map<string, Origin>();

  /** Without a storage, nothing outlasts the page. */
  constructor(defaults: State, examples: Examples, storage?: Storage) {
    this.#storage = storage;
    this.#examples = examples;
    const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const stored = keys.map((key) => [key.slice(PREFIX.length), storage!.getItem(key)]);
    this.state = { ...defaults, ...possible(Object.fromEntries(stored)) };
    this.#upgrade();
  }

  /** The newest first. */
  get replaced(): Replaced[] {
    const slots = Object.keys(this.state).filter((key) => key.startsWith("replaced:")) as Slot[];
    return slots.sort().reverse().map((slot) => ({ slot, ...JSON.parse(this.state[slot]!) }));
  }

  /** What the editor shows. */
  get program(): string {
    const { problem, example } = this.state;
    const original = example ? exampleIn(this.#examples, problem, example) : "";
    return this.state[programSlot(this.state)] ?? original ?? "";
  }

  /** For choices, and for typing. */
  update(patch: Patch): void {
    this.#set(patch, "typing");
    this.onChange();
  }

  /** For all else that changes a text. A run of clicks on a grid is undone as one. */
  replace(patch: Patch, origin: Origin): void {
    for (const [key, next] of Object.entries(patch)) {
      const before = this.#origins.get(key);
      const isNoLoss = before === "outside" || before === "grid" && origin === "grid";
      if (!isNoLoss && next !== this.#textAt(key)) this.#keep(key, this.#textAt(key));
    }
    this.#set(patch, origin);
    this.onChange();
  }

  /** What is typed over an example is the user's own, once little of the example is left. */
  typeProgram(text: string): void {
    const { problem, example, "source-language": own } = this.state;
    const language = example || own;
    const original = exampleIn(this.#examples, problem, language);
    if (text === original) {
      // As after undoing a paste over it.
      this.replace({ example: language, [`example:${problem}:${language}`]: undefined }, "typing");
    } else if (!example || isChangedExample(text, original)) {
      this.update({ [programSlot(this.state)]: text });
    } else {
      const slot = `program:${problem}:${language}`;
      this.replace({ ...choicesShowing(slot), [slot]: text }, "typing");
    }
  }

  bringBack({ slot, key, text }: Replaced): void {
    this.#set({ [slot]: undefined });
    this.replace({ ...choicesShowing(key), [key]: text }, "typing");
  }

  /** Follows another tab, or this one would later write its older text over the newer. */
  onStorage({ key: stored, newValue }: Pick<StorageEvent, "key" | "newValue">): void {
    const key = stored?.startsWith(PREFIX) && stored.slice(PREFIX.length);
    if (!key || isChoice(key) || (newValue ?? undefined) === this.#textAt(key)) return;
    const isOwn = ["typing", "grid"].includes(this.#origins.get(key) ?? "");
    if (isOwn) this.#keep(key, this.#textAt(key));
    this.#origins.delete(key);
    this.#hold(key, newValue ?? undefined);
    this.onChange();
  }

  #textAt(key: string): string | undefined {
    return this.state[key as Slot];
  }

  #keep(key: string, text: string | undefined): void {
    if (isChoice(key) || !text?.trim()) return;
    const all = this.replaced;
    const same = all.filter((each) => each.key === key && each.text === text);
    // It sorts after every other, and is no other tab's.
    const time = Math.max(Date.now(), Number(all[0]?.slot.split(":")[1] ?? 0) + 1);
    this.#set({ [`replaced:${time}:${Math.random()}`]: JSON.stringify({ key, text }) });
    for (const { slot } of same) this.#set({ [slot]: undefined });
  }

  #set(given: Patch, origin?: Origin): void {
    // An example belongs to its problem.
    const leavesExample = given.problem && given.problem !== this.state.problem;
    for (const [key, value] of Object.entries(leavesExample ? { example: "", ...given } : given)) {
      if (origin && value !== this.#textAt(key)) this.#origins.set(key, origin);
      this.#hold(key, value);
      if (key === "screen") continue;
      try {
        if (value === undefined) this.#storage!.removeItem(PREFIX + key);
        else this.#storage!.setItem(PREFIX + key, value);
        this.unkept.delete(key);
      } catch {
        this.unkept.add(key);
      }
    }
  }

  #hold(key: string, value: string | undefined): void {
    this.state = { ...this.state, [key]: value };
    if (value === undefined) delete this.state[key as Slot];
  }

  #upgrade(): void {
    for (const [key, text] of Object.entries(lastReplaced(this.state))) this.#keep(key, text);
    if ("replaced" in this.state) this.#forget("replaced");
    for (const { from, to } of misplaced(this.state, this.#examples)) {
      const text = this.#textAt(from);
      const wasShown = from === programSlot(this.state);
      if (this.state[to]?.trim() && !wasShown) this.#keep(to, text);
      else this.replace({ ...wasShown && choicesShowing(to), [to]: text }, "typing");
      this.#forget(from);
    }
    const { problem, example } = this.state;
    if (example && !exampleIn(this.#examples, problem, example)) this.#set({ example: "" });
  }

  /** Only once all that takes its place is stored. */
  #forget(key: string): void {
    if (this.unkept.size === 0) this.#set({ [key]: undefined });
  }
}
