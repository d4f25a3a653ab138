import { RULE_SETS } from "@naipe/table/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TableResult } from "../jobs/table.ts";
import { gameOf } from "../site/games.ts";
import { MOST_HANDS, type Patch, tableOf } from "../state/fields.ts";
import { Button, Drawings, Select, ShareButton, Status } from "./parts.tsx";
import { CardPicker, RangePicker } from "./pickers.tsx";
import { looksLikeRange } from "./range_text.ts";
import { useSite } from "./site.ts";
import { useLiveJob } from "./use_job.ts";

const FIRST_HAND = 2;

export function TableScreen(): VNode {
  const { t, store, state } = useSite(), rules = RULE_SETS[state.rules], game = gameOf(state.rules);
  const fields = tableOf(state).split("|"), hands = fields.slice(FIRST_HAND);
  const patchOf = (next: string[]): Patch => ({ [`table:${state.rules}`]: next.join("|") });
  const withText = (at: number, text: string): Patch =>
    patchOf(fields.with(at, text.replaceAll("|", " ")));
  const labels = [t.board, t.dead, ...hands.map((_, i) => t.hand(i + 1))];
  const places = [...fields.keys()].filter((at) =>
    at >= FIRST_HAND || game.hasBoard || !rules.noBoard && fields[at] !== ""
  );

  const [picked, setPicked] = useState(FIRST_HAND), [wantsRange, setWantsRange] = useState(false);
  const target = places.includes(picked) ? picked : FIRST_HAND, text = fields[target] ?? "";
  const mayBeRange = game.hasRanges && target >= FIRST_HAND;
  const isRange = mayBeRange && text !== "random" && looksLikeRange(text, rules);
  const byRange = isRange || mayBeRange && wantsRange, Picker = byRange ? RangePicker : CardPicker;

  function onPick(next: string): void {
    // What a click leaves of a range may look like cards, and the grid must not change for that.
    setWantsRange(byRange);
    store.replace(withText(target, next), "grid");
  }

  const hasHand = hands.some((hand) => hand.trim());
  const job = useLiveJob("playTable", { fields: fields.join("|"), rules: state.rules }, hasHand);
  const odds = job.last?.odds, drawings = job.result?.drawings ?? [];
  const chances = job.result?.chances;
  const told = drawings.length > 0 && (
    <section class="panel">
      <Drawings drawings={drawings} />
    </section>
  );
  function removeHand(): void {
    const patch = patchOf(fields.slice(0, -1));
    if (["", "random"].includes(hands.at(-1)!.trim())) store.update(patch);
    else store.replace(patch, "typing");
  }
  function type(at: number, text: string): void {
    setPicked(at);
    store.update(withText(at, text));
  }

  const field = (at: number): VNode => (
    <label key={at} class={at === target ? "cards-field chosen" : "cards-field"}>
      <span>{labels[at]}</span>
      <input
        value={fields[at]}
        spellcheck={false}
        autocapitalize="off"
        placeholder={at >= FIRST_HAND && game.hasRanges ? "QQ+,AKs" : ""}
        onClick={() =>
          setPicked(at)}
        onInput={({ currentTarget }) =>
          type(at, currentTarget.value)}
      />
    </label>
  );
  return (
    <div class="table">
      <div class="stack">
        <div class="row">
          <Select
            label={t.rules}
            value={state.rules}
            options={t.games}
            onChange={(name) => store.update({ rules: name })}
          />
          {places.filter((at) => at < FIRST_HAND).map(field)}
        </div>
        <div class="row">{places.filter((at) => at >= FIRST_HAND).map(field)}</div>
        <div class="row">
          <Button
            disabled={hands.length >= MOST_HANDS}
            onClick={() => store.update(patchOf([...fields, game.hasBoard ? "random" : ""]))}
          >
            {t.addHand}
          </Button>
          <Button disabled={hands.length <= 2} onClick={removeHand}>
            {t.removeHand}
          </Button>
          <ShareButton />
        </div>
      </div>
      <div class="stack result">
        {!hasHand && <p class="panel">{t.noHand}</p>}
        <Status job={job} />
        {odds && <OddsTable odds={odds} isOld={!job.result} />}
      </div>
      <section class="panel picker">
        <div class="row">
          <Select
            label={t.gridFills}
            value={`${target}`}
            options={Object.fromEntries(places.map((at) => [at, labels[at]]))}
            onChange={(at) => setPicked(Number(at))}
          />
          {mayBeRange &&
            [false, true].map((range) => (
              <button
                key={`${range}`}
                type="button"
                aria-pressed={range === byRange}
                disabled={isRange && !range}
                onClick={() => setWantsRange(range)}
              >
                {range ? t.pickRange : t.pickCards}
              </button>
            ))}
        </div>
        <Picker key={`${state.rules} ${target}`} text={text} rules={rules} onChange={onPick} />
      </section>
      <div class={odds ? "stack told" : "stack told first"}>
        {told}
        {chances && <Chances chances={chances} />}
      </div>
    </div>
  );
}

/** Old odds leave their rows behind, so that the grid under them does not move. */
function OddsTable(
  { odds, isOld }: { odds: NonNullable<TableResult["odds"]>; isOld: boolean },
): VNode {
  const { t, language } = useSite();
  return (
    <section class="panel">
      <table class={odds.heading.length > 4 ? "many" : undefined}>
        <thead>
          <tr>{odds.heading.map((title, i) => <th key={i} scope="col">{title[language]}</th>)}</tr>
        </thead>
        <tbody>
          {odds.rows.map(({ cells: [hand, ...shares], equity }, i) => (
            <tr key={i}>
              <td>
                {hand[language].replaceAll(",", ",\u200b")}
                <span class="bar" style={{ width: isOld ? 0 : `${100 * equity}%` }} />
              </td>
              {shares.map((share, j) => <td key={j}>{isOld ? "…" : share[language]}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{isOld ? t.stages.work : odds.method[language]}</p>
    </section>
  );
}

/** A bar for each hand's chance of ending as each category. */
function Chances({ chances }: { chances: NonNullable<TableResult["chances"]> }): VNode {
  const { t, language } = useSite();
  return (
    <section class="panel" id="chances">
      <h2>{t.endsAs}</h2>
      <dl class="chart">
        {chances.map(({ category, bars }) => (
          <div key={category.en}>
            <dt>{category[language]}</dt>
            {bars.map(({ seat, share, text }) => (
              <dd key={seat}>
                <span>{t.hand(seat + 1)}</span>
                <span>
                  <span class={`bar seat-${seat % 3}`} style={{ width: `${100 * share}%` }} />
                </span>
                <span>{text[language]}</span>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}
