// The small pieces that the screens share.

import { capitalised, printable } from "@naipe/language/text";
import type { Drawing } from "@naipe/tutor/report/drawing";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../jobs/job.ts";
import type { Jobs } from "../jobs/worker.ts";
import { useSite } from "./site.ts";
import { linkOf, LONGEST_LINK } from "./state.ts";
import type { Job } from "./use_job.ts";

/** A suit has its shape, whatever its colour. */
export function Face({ card }: { card: string }): VNode {
  const [, rank, suit] = /^(.*?)([♣♦♥♠]?)$/.exec(card === "Joker" ? "★" : card)!;
  return <>{rank}{suit && <small>{`${suit}\ufe0e`}</small>}</>;
}

export const cardClass = (card: string): string => /[♦♥]/.test(card) ? "card red" : "card";

export function Cards({ cards, marked = [] }: { cards: string[]; marked?: number[] }): VNode {
  const { t } = useSite();
  const label = cards.map((card, i) => marked.includes(i) ? t.decides(card) : card).join(", ");
  return (
    <span class="cards" role="img" aria-label={label || "–"}>
      {cards.map((card, i) => (
        <span key={i} class={cardClass(card) + (marked.includes(i) ? " marked" : "")}>
          <Face card={card} />
        </span>
      ))}
    </span>
  );
}

export function Drawings({ drawings }: { drawings: Drawing<Text | string>[] }): VNode {
  const { language } = useSite();
  const said = (text: Text | string): string => typeof text === "string" ? text : text[language];
  return (
    <>
      {drawings.map(({ text, rows }, i) =>
        text
          ? (
            <p key={i} class={said(text).startsWith(" ") ? "soft" : ""}>
              {printable(said(text))}
            </p>
          )
          : rows.map(({ name, cards, marked, note }, j) => (
            <div key={`${i} ${j}`} class="hand">
              {name && <b>{name}</b>}
              <Cards cards={cards} marked={marked} />
              {note && <p class="soft">{said(note)}</p>}
            </div>
          ))
      )}
    </>
  );
}

export function Select<Value extends string>(
  { label, value, options, onChange }: {
    label: string;
    value: Value;
    options: Record<string, string>;
    onChange(value: Value): void;
  },
): VNode {
  return (
    <label>
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {Object.entries(options).map(([key, name]) => <option key={key} value={key}>{name}
        </option>)}
      </select>
    </label>
  );
}

export function Button(
  { onClick, children, ...rest }: {
    onClick(): void;
    children: ComponentChildren;
    class?: string;
    disabled?: boolean;
  },
): VNode {
  return <button type="button" {...rest} onClick={() => onClick()}>{children}</button>;
}

export function Boxes({ boxes }: { boxes: { title: string; text: string }[] }): VNode {
  return (
    <dl class={boxes.length > 2 ? "outputs wide-first" : "outputs"}>
      {boxes.map(({ title, text }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            <pre>{printable(text)}</pre>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): VNode {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** Takes a dropped file before anything inside it does. */
export function DropZone(
  { onFile, children }: { onFile(file: File): void; children: ComponentChildren },
): VNode {
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  }
  return (
    <div class="stack" onDragOver={(event) => event.preventDefault()} onDropCapture={drop}>
      {children}
    </div>
  );
}

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareButton(): VNode | null {
  const { t, state } = useSite(), [copied, setCopied] = useState(""), link = linkOf(state);
  if (link.length >= LONGEST_LINK || !navigator.clipboard) return null;
  const copy = (): unknown =>
    navigator.clipboard.writeText(new URL(link, location.href).href).then(
      () => setCopied(link),
      () => {},
    );
  return <Button onClick={copy}>{copied === link ? t.copied : t.copyLink}</Button>;
}

/** How far a job is, or what stopped it. `megabytes` is the size of its download. */
export function Status(
  { job, megabytes = 0 }: {
    job: Pick<Job<keyof Jobs>, "progress" | "fault" | "failed" | "stop"> & { start(): void };
    megabytes?: number;
  },
): VNode | null {
  const { t, language } = useSite(), { progress, fault, failed } = job;
  if (fault) return <p class="panel bad" role="alert">{printable(capitalised(fault[language]))}</p>;
  if (!failed && !progress) return null;
  const text = !progress
    ? t.failed(failed!)
    : progress.stage === "download"
    ? t.downloading(megabytes)
    : t.stages[progress.stage];
  return (
    <div class="panel">
      <p role={failed ? "alert" : "status"} class={failed ? "bad" : ""}>{text}</p>
      {progress && (
        <progress
          key={progress.stage}
          aria-label={text}
          {...progress.share === undefined ? {} : { value: progress.share }}
        />
      )}
      <div class="row">
        <Button onClick={failed ? job.start : job.stop}>{failed ? t.retry : t.stop}</Button>
      </div>
    </div>
  );
}
