import { printable, shorten } from "@naipe/language/text";
import type { VNode } from "preact";
import type { Replaced } from "../state/store.ts";
import { Button } from "./parts.tsx";
import { useSite } from "./site.ts";

/** It sits at the foot of the window, so that nothing moves under the pointer when it comes. */
export function ReplacedTexts(): VNode | null {
  const { t, store } = useSite();
  const [newest, ...older] = store.replaced;
  if (!newest) return null;
  const offer = (entry: Replaced): VNode => (
    <div key={entry.slot} class="row">
      <code class="grow">{shorten(printable(entry.text.replace(/[\s|]+/g, " ").trim()), 40)}</code>
      <Button onClick={() => store.bringBack(entry)}>{t.bringBack}</Button>
      <Button onClick={() => store.update({ [entry.slot]: undefined })}>{t.discard}</Button>
    </div>
  );
  return (
    <section class="panel finding replaced" aria-label={t.replaced}>
      <p class="soft">{t.replaced}</p>
      {offer(newest)}
      {older.length > 0 && (
        <details>
          <summary>{t.olderTexts(older.length)}</summary>
          <div class="stack">{older.map(offer)}</div>
        </details>
      )}
    </section>
  );
}
