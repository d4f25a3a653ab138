import { RULE_SETS } from "@naipe/table/table";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Drawings, Select, ShareButton, Status } from "./parts.tsx";
import { CardPicker, RangePicker } from "./pickers.tsx";
import { linkTo, useSite } from "./state.ts";
import { useJob } from "./use_job.ts";

const MOST_HANDS = 9;
const RULE_NAMES = Object.fromEntries(Object.keys(RULE_SETS).map((name) => [name, name]));

/** The board, the dead cards, and then the hands. */
function fieldsIn(link: URLSearchParams): string[] {
  const hands = link.get("hands")?.split("|");
  return hands
    ? [link.get("board") ?? "", link.get("dead") ?? "", ...hands.slice(0, MOST_HANDS)]
    : ["2h 7h 9c", "", "Ah Kh", "Qs Qd"];
}

export function TableScreen({ linked }: { linked: URLSearchParams }): VNode {
  const { t, language } = useSite(), playing = useJob("playTable");
  const [fields, setFields] = useState(() => fieldsIn(linked)),
    [chosen, setChosen] = useState(2),
    [byRange, setByRange] = useState(false);
  const [rules, setRules] = useState(
    Object.keys(RULE_SETS).find((name) => name === linked.get("rules")) ?? "standard",
  );
  const [board, dead, ...hands] = fields, filled = hands.filter((hand) => hand.trim());
  const labels = [t.board, t.dead, ...hands.map((_, i) => t.hand(i + 1))];
  const set = (at: number, text: string): void => setFields(fields.with(at, text));
  const { odds, drawings = [] } = playing.result ?? {};

  useEffect(() => {
    if (filled.length < 2) return playing.stop();
    const timer = setTimeout(() => playing.start({ hands: filled, board, dead, rules }), 200);
    return () => clearTimeout(timer);
  }, [fields, rules]);

  const field = (at: number): VNode => (
    <label key={at} class={at === chosen ? "cards-field chosen" : "cards-field"}>
      <span>{labels[at]}</span>
      <input
        value={fields[at]}
        spellcheck={false}
        autocapitalize="off"
        placeholder={at < 2 ? "" : "QQ+,AKs"}
        onFocus={() =>
          setChosen(at)}
        onInput={({ currentTarget }) =>
          set(at, currentTarget.value)}
      />
    </label>
  );
  const Picker = byRange && chosen >= 2 ? RangePicker : CardPicker;
  return (
    <div class="columns">
      <div class="stack">
        <div class="row">
          <Select label={t.rules} value={rules} options={RULE_NAMES} onChange={setRules} />
          {[0, 1].map(field)}
        </div>
        <div class="row">{hands.map((_, i) => field(i + 2))}</div>
        <div class="row">
          <button
            type="button"
            disabled={hands.length >= MOST_HANDS}
            onClick={() => setFields([...fields, "random"])}
          >
            {t.addHand}
          </button>
          <button
            type="button"
            disabled={hands.length <= 2}
            onClick={() => (setFields(fields.slice(0, -1)), setChosen(2))}
          >
            {t.removeHand}
          </button>
          <ShareButton link={linkTo("table", { rules, board, dead, hands: hands.join("|") })} />
        </div>
        <section class="panel">
          <div class="row">
            <h2 class="grow">{labels[chosen]}</h2>
            {chosen >= 2 &&
              [false, true].map((range) => (
                <button
                  key={`${range}`}
                  type="button"
                  aria-pressed={range === byRange}
                  onClick={() => setByRange(range)}
                >
                  {range ? t.pickRange : t.pickCards}
                </button>
              ))}
          </div>
          <Picker text={fields[chosen]} onChange={(text) => set(chosen, text)} />
        </section>
      </div>
      <div class="stack">
        {filled.length < 2 && <p class="panel">{t.twoHands}</p>}
        {odds && (
          <section class="panel">
            <table>
              <thead>
                <tr>
                  {odds.heading.map((title, i) => <th key={i} scope="col">{title[language]}</th>)}
                </tr>
              </thead>
              <tbody>
                {odds.rows.map(({ cells, equity }, i) => (
                  <tr key={i}>
                    {cells.map((cell, j) => (
                      <td key={j}>
                        {cell[language]}
                        {j === 0 && <span class="bar" style={{ width: `${100 * equity}%` }} />}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <p class="soft">{odds.method[language]}</p>
          </section>
        )}
        {drawings.length > 0 && (
          <section class="panel">
            <Drawings drawings={drawings} />
          </section>
        )}
        {(!playing.progress || playing.progress.share !== undefined) && <Status job={playing} />}
      </div>
    </div>
  );
}
