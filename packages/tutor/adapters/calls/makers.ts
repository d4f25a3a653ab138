// Tries every way to make something from a part of a case, and keeps what works and depends on the part.

import { interleaved } from "../../exercise/lists.ts";
import {
  call,
  type Callable,
  type Code,
  list,
  method,
  type Probe,
  text,
  type Value,
} from "./probe.ts";

const MOST_TRIED = 30_000;
/** Each kind of thing is made from those before it, so the search would otherwise grow out of bounds. */
export const MOST_KEPT = {
  halves: 2,
  cards: 12,
  names: 4,
  hands: 30,
  players: 14,
  prepared: 10,
  games: [600, 24],
  gamesPassedOn: 24,
};
/** The methods that fill an object a piece at a time. */
const FILLS = /^(set|add|push|append|with|deal|receive|<<)|=$/i;

/** The code that makes something from a part, and the arguments that it may be made of. */
export type Make<Part> = (part: Part) => Code;
export type Shape<Part> = (part: Part) => Code[];

export interface Made<Part> extends Value {
  make: Make<Part>;
  varies: boolean;
}

export function taking(count: number, callables: Callable[]): string[] {
  return callables.flatMap(({ name, least, most }) => least <= count && count <= most ? name : []);
}

/** An object that only keeps both marked hands looks the same whatever they are. */
const holdsHands = ({ text, methods }: Value): boolean =>
  text.includes("<0>") && text.includes("<1>") && taking(0, methods).length > 0;

/** One for each different object. Texts, numbers and their like are left out. */
export function differentObjects<Part>(made: Made<Part>[]): Made<Part>[] {
  const alike = Map.groupBy(
    made.filter(({ type }) => type),
    (each, i) => holdsHands(each) ? i : each.type + each.text,
  );
  return Array.from(alike.values(), ([first]) => first);
}

/** Each type gets a place before any gets a second, and those with methods come first. */
export function inTurns<Part>(made: Made<Part>[], most: number): Made<Part>[] {
  const types = [...Map.groupBy(made, ({ type }) => type).values()];
  const hasMethods = ([{ methods }]: Made<Part>[]): number => Number(methods.length > 0);
  return interleaved(types.sort((a, b) => hasMethods(b) - hasMethods(a))).slice(0, most);
}

export class Makers {
  readonly #probe: Probe;
  readonly #functions: Callable[];
  /** By type, an object that holds no cards yet. */
  readonly #blanks = new Map<string, Value & { code: Code }>();

  /** `names` are those of the players. */
  static async of(probe: Probe, functions: Callable[], names: string[]): Promise<Makers> {
    const makers = new Makers(probe, functions);
    const made = (lists: Code[][]): Code[] =>
      lists.flatMap((args) => taking(args.length, functions).map((name) => call(name, args)));
    await makers.#addBlanks(made([[], names.map(text)]));
    const parts = Array.from(makers.#blanks.values(), ({ code }) => code).slice(0, 30);
    await makers.#addBlanks(made([
      ...[text(""), list([]), ...parts].map((one) => [one]),
      [list([]), list([])],
      ...parts.flatMap((one) => parts.map((other) => [one, other])),
    ]));
    // What factories make.
    await makers.#addBlanks(
      [...makers.#blanks.values()].flatMap(({ code, methods }) =>
        taking(0, methods).map((name) => method(code, name, []))
      ),
    );
    return makers;
  }

  private constructor(probe: Probe, functions: Callable[]) {
    this.#probe = probe;
    this.#functions = functions;
  }

  async #addBlanks(codes: Code[]): Promise<void> {
    (await this.#probe.try(codes.slice(0, MOST_TRIED / 10))).forEach((value, i) => {
      if (!value?.methods.length || this.#blanks.has(value.type)) return;
      this.#blanks.set(value.type, { ...value, code: codes[i] });
    });
  }

  /** Every way to pass these arguments to a function, or to a blank object or one of `others`. */
  *passing<Part>(
    shapes: Shape<Part>[],
    one: Part,
    others: Made<Part>[] = [],
  ): Generator<Make<Part>> {
    const blanks = Array.from(
      this.#blanks.values(),
      ({ code, methods }) => ({ methods, make: () => code }),
    );
    for (const shape of shapes) {
      const count = shape(one).length;
      for (const name of taking(count, this.#functions)) yield (part) => call(name, shape(part));
      for (const { make, methods } of [...others, ...blanks]) {
        for (const name of taking(count, methods)) {
          for (const keeps of [false, true]) {
            yield (part) => method(make(part), name, shape(part), keeps);
          }
        }
        const fills = taking(1, methods).filter((name) => FILLS.test(name));
        for (const first of count > 1 ? fills : []) {
          for (const next of count === 2 ? fills : [first]) {
            yield (part) =>
              shape(part).reduce(
                (on, arg, i) => method(on, i ? next : first, [arg], true),
                make(part),
              );
          }
        }
        // Such as a player's name and hand, twice.
        for (const name of count === 4 ? taking(2, methods) : []) {
          if (!FILLS.test(name)) continue;
          yield (part) =>
            [shape(part).slice(0, 2), shape(part).slice(2)]
              .reduce((on, args) => method(on, name, args, true), make(part));
        }
      }
    }
  }

  /** Every way to pass these arguments to a function that wants a blank object before them. */
  *helped<Part>(shapes: Shape<Part>[], one: Part): Generator<Make<Part>> {
    for (const shape of shapes.filter((shape) => shape(one).length > 1)) {
      for (const name of taking(shape(one).length + 1, this.#functions)) {
        for (const { code } of this.#blanks.values()) {
          yield (part) => call(name, [code, ...shape(part)]);
        }
      }
    }
  }

  /** Those that work for the first part, and give something else for another or hold both hands. */
  async telling<Part>(
    makes: Iterable<Make<Part>>,
    [one, ...others]: Part[],
  ): Promise<Made<Part>[]> {
    const all = Iterator.from(makes).take(MOST_TRIED).toArray();
    const firsts = await this.#probe.try(all.map((make) => make(one)));
    const working = all.flatMap((make, i) => firsts[i] ? { ...firsts[i], make } : []);
    const rest = await this.#probe.try(working.flatMap(({ make }) => others.map(make)));
    return working.map((each, i) => ({
      ...each,
      varies: others.some((_, j) => (rest[i * others.length + j]?.text ?? each.text) !== each.text),
    })).filter((each) => each.varies || holdsHands(each));
  }

  /** The functions that give something else for each part, one for each set of results. */
  async distinguishing<Part>(shapes: Shape<Part>[], parts: Part[]): Promise<Make<Part>[]> {
    const makes = shapes.flatMap((shape) =>
      taking(1, this.#functions).map((name) => ({ shape, name }))
    );
    const values = await this.#probe.try(
      makes.flatMap(({ shape, name }) => parts.map((part) => call(name, shape(part)))),
    );
    const seen = new Set<string>();
    return makes.flatMap(({ shape, name }, i) => {
      const texts = values.slice(i * parts.length, (i + 1) * parts.length).flatMap((value) =>
        value?.text.trim() ?? []
      );
      if (new Set(texts).size < parts.length || seen.has(`${texts}`)) return [];
      seen.add(`${texts}`);
      return [(part: Part) => call(name, shape(part))];
    });
  }

  /** What one of these becomes, or gives, when a method with no arguments has worked on it. */
  async prepared<Part>(objects: Made<Part>[], parts: Part[], most: number): Promise<Made<Part>[]> {
    const results = await this.telling(
      objects.flatMap(({ make, methods }) =>
        [true, false].flatMap((keeps) =>
          taking(0, methods).map((name): Make<Part> => (part) =>
            method(make(part), name, [], keeps)
          )
        )
      ),
      parts,
    );
    const fresh = differentObjects([...objects, ...results])
      .filter((each) => each.methods.length > 0 && !objects.includes(each));
    return inTurns(fresh, most);
  }

  async objects<Part>(
    shapes: Shape<Part>[],
    parts: Part[],
    most: number,
    others?: Made<Part>[],
  ): Promise<Made<Part>[]> {
    const made = differentObjects(
      await this.telling(this.passing(shapes, parts[0], others), parts),
    );
    // A constructor may take anything, and only its methods show that it was given the wrong thing.
    const uses = made.flatMap((each) => taking(0, each.methods).map((name) => ({ each, name })));
    const results = await this.#probe.try(
      uses.map(({ each, name }) => method(each.make(parts[0]), name, [])),
    );
    const failures = Map.groupBy(uses.filter((_, i) => !results[i]), ({ each }) => each);
    made.sort((a, b) => (failures.get(a)?.length ?? 0) - (failures.get(b)?.length ?? 0));
    return inTurns(made, most);
  }
}
