import { ACE, type Card, card, displayCard, formatCard, rankOf, suitOf } from "@naipe/cards";
import { type Combination, parseRange } from "@naipe/poker-rules";
import { cardsIn } from "@naipe/table/table";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { cardClass, Face } from "./parts.tsx";
import { useSite } from "./state.ts";

const RANKS = Array.from({ length: 13 }, (_, i) => ACE - i);
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

interface Cell {
  name: string;
  class: string;
  pressed: boolean | "mixed";
  face: ComponentChildren;
  /** The text that pressing it leaves. */
  toggled(): string;
}

/** One stop for Tab, and the arrows move within it. */
function Grid(
  { label, cells, onChange }: { label: string; cells: Cell[]; onChange(text: string): void },
): VNode {
  const [current, setCurrent] = useState(0);
  function move(event: KeyboardEvent): void {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    ((event.currentTarget as Element).children[current + STEPS[event.key]] as
      | HTMLElement
      | undefined)?.focus();
  }
  return (
    <div class="grid" role="group" aria-label={label} onKeyDown={move}>
      {cells.map(({ name, pressed, face, toggled, class: kind }, i) => (
        <button
          key={name}
          type="button"
          class={kind}
          aria-label={name}
          aria-pressed={pressed}
          tabindex={i === current ? 0 : -1}
          onFocus={() => setCurrent(i)}
          onClick={() => onChange(toggled())}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

export function CardPicker(
  { text, onChange }: { text: string; onChange(text: string): void },
): VNode {
  const held = cardsIn(text) ?? [];
  const cells = [3, 2, 1, 0].flatMap((suit) =>
    RANKS.map((rank): Cell => {
      const own = card(rank, suit), name = displayCard(own), pressed = held.includes(own);
      const toggled = (): string =>
        (pressed ? held.filter((each) => each !== own) : [...held, own]).map(formatCard).join(" ");
      return { name, pressed, toggled, class: cardClass(name), face: <Face card={name} /> };
    })
  );
  return <Grid label={useSite().t.pickCards} cells={cells} onChange={onChange} />;
}

/** `AA`, `AKs` or `AKo`. */
function kindOf([high, low]: Card[]): string {
  const suits = rankOf(high) === rankOf(low) ? "" : suitOf(high) === suitOf(low) ? "s" : "o";
  return formatCard(high)[0] + formatCard(low)[0] + suits;
}

function combinationsIn(text: string): Combination[] {
  try {
    return parseRange(text);
  } catch {
    return []; // It is still being typed, and the result says what is wrong with it.
  }
}

/** Pairs are on the diagonal, and suited hands above it. */
export function RangePicker(
  { text, onChange }: { text: string; onChange(text: string): void },
): VNode {
  const held = Map.groupBy(combinationsIn(text), ({ cards }) => kindOf(cards));
  const isWhole = (kind: string): boolean =>
    held.get(kind)?.filter(({ weight }) => weight === 1).length === parseRange(kind).length;
  const spelled = (kind: string): string[] =>
    isWhole(kind)
      ? [kind]
      : held.get(kind)!.map(({ cards, weight }) =>
        cards.map(formatCard).join("") + (weight === 1 ? "" : `:${weight}`)
      );
  const cells = RANKS.flatMap((row) =>
    RANKS.map((column): Cell => {
      const name = kindOf([
        card(Math.max(row, column), 0),
        card(Math.min(row, column), row > column ? 0 : 1),
      ]);
      const toggled = (): string =>
        held.has(name)
          ? [...held.keys()].filter((kind) => kind !== name).flatMap(spelled).join(",")
          : held.size > 0
          ? `${text},${name}`
          : name;
      return {
        name,
        face: name,
        toggled,
        class: row === column ? "pair" : "",
        pressed: held.has(name) && (isWhole(name) || "mixed"),
      };
    })
  );
  return <Grid label={useSite().t.pickRange} cells={cells} onChange={onChange} />;
}
