import { ACE, card, displayCard, formatCard, type Rank } from "@naipe/cards";
import { parseRange, type Rules } from "@naipe/poker-rules";
import { cardsIn } from "@naipe/table/table";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { cardClass, Face } from "./parts.tsx";
import { fullWeight, heldIn, kindOf, withKind, withoutKind } from "./range_text.ts";
import { useSite } from "./site.ts";

interface Cell {
  name: string;
  class: string;
  pressed: boolean | "mixed";
  face: ComponentChildren;
  /** The text that pressing it leaves. */
  toggled(): string;
}

interface Props {
  text: string;
  rules: Rules;
  onChange(text: string): void;
}

const ranksOf = ({ lowestRank }: Rules): Rank[] =>
  Array.from({ length: ACE + 1 - lowestRank }, (_, i) => ACE - i);

/** One stop for Tab, and the arrows move within it. */
function Grid(
  { label, cells, rules, onChange }: Omit<Props, "text"> & { label: string; cells: Cell[] },
): VNode {
  const [current, setCurrent] = useState(0), width = ranksOf(rules).length;
  function move(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).children] as HTMLElement[];
    buttons[buttons.indexOf(event.target as HTMLElement) + step]?.focus();
  }
  return (
    <div class="grid" style={{ "--width": width }} role="group" aria-label={label} onKeyDown={move}>
      {cells.map(({ name, pressed, face, toggled, class: kind }, i) => (
        <button
          key={name}
          type="button"
          class={kind}
          aria-label={name}
          aria-pressed={pressed}
          tabindex={i === current % cells.length ? 0 : -1}
          onFocus={() => setCurrent(i)}
          onClick={() =>
            onChange(toggled())}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

export function CardPicker({ text, ...props }: Props): VNode {
  // A word that cannot be read stays as it was typed.
  const words = text.split(/\s+/).filter((word) => word && word !== "random");
  const held = words.flatMap((word): (string | number)[] => cardsIn(word) ?? [word]);
  // With several decks, a click adds a card again until the hand is full.
  const mayRepeat = props.rules.decks > 1 && held.length < 5;
  const cells = [3, 2, 1, 0].flatMap((suit) =>
    ranksOf(props.rules).map((rank): Cell => {
      const own = card(rank, suit), name = displayCard(own), pressed = held.includes(own);
      const toggled = (): string =>
        (pressed && !mayRepeat ? held.toSpliced(held.lastIndexOf(own), 1) : [...held, own]).map((
          each,
        ) => typeof each === "number" ? formatCard(each) : each).join(" ");
      return { name, pressed, toggled, class: cardClass(name), face: <Face card={name} /> };
    })
  );
  return <Grid label={useSite().t.pickCards} cells={cells} {...props} />;
}

/** Pairs are on the diagonal, and suited hands above it. */
export function RangePicker({ text, ...props }: Props): VNode {
  const { rules } = props;
  const combinations = heldIn(text, rules);
  const held = Map.groupBy(combinations, ({ cards }) => kindOf(cards));
  const full = fullWeight(combinations);
  const isWhole = (kind: string): boolean =>
    held.get(kind)!.filter(({ weight }) => weight === full).length === parseRange(kind).length;
  // A kind that is clicked off and on again gets its weight back, unless the text was typed anew.
  const clicked = useRef({ text, weights: new Map<string, number>() }).current;
  function toggled(kind: string): string {
    const { weights } = clicked;
    if (clicked.text !== text) weights.clear();
    const own = held.get(kind)?.map(({ weight }) => weight);
    if (own) weights.set(kind, Math.max(...own));
    clicked.text = own
      ? withoutKind(text, kind, rules)
      : withKind(text, kind, weights.get(kind) ?? full);
    return clicked.text;
  }
  const cells = ranksOf(rules).flatMap((row) =>
    ranksOf(rules).map((column): Cell => {
      const name = kindOf([
        card(Math.max(row, column), 0),
        card(Math.min(row, column), row > column ? 0 : 1),
      ]);
      return {
        name,
        face: name,
        toggled: () => toggled(name),
        class: row === column ? "pair" : "",
        pressed: held.has(name) && (isWhole(name) || "mixed"),
      };
    })
  );
  return <Grid label={useSite().t.pickRange} cells={cells} {...props} />;
}
