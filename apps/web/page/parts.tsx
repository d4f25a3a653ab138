// The small pieces that the screens share.

import { capitalised, printable } from "@naipe/language/text";
import type { Drawing } from "@naipe/tutor/report/drawing";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../jobs/job.ts";
import type { Jobs } from "../jobs/worker.ts";
import { linkOf, LONGEST_LINK } from "../state/link.ts";
import { useSite } from "./site.ts";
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

/** The focus stays where the person is typing. */
export function focusUnlessTyping(element: HTMLElement | null): void {
  const active = document.activeElement as HTMLElement | null;
  const isTyping = active?.offsetParent && active.matches("textarea, .cm-content");
  if (!isTyping) element?.focus();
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

/** How each browser says that a file has changed on the disk since it was opened. */
const FILE_CHANGED = /^(NotReadableError|NotFoundError|AbortError)/;

/** How far a job is, or what stopped it. `megabytes` is the size of its download. */
export function Status(
  { job, megabytes = 0 }: {
    job: Pick<Job<keyof Jobs>, "progress" | "fault" | "failed" | "isStopped" | "stop"> & {
      start(): void;
    };
    megabytes?: number;
  },
): VNode | null {
  const { t, language } = useSite();
  const { progress, fault, failed, isStopped } = job;
  if (fault) return <p class="panel bad" role="alert">{printable(capitalised(fault[language]))}</p>;
  if (FILE_CHANGED.test(failed ?? "")) return <p class="panel bad" role="alert">{t.fileChanged}</p>;
  if (failed || isStopped) {
    return (
      <div class="panel">
        {failed
          ? <p role="alert" class="bad">{t.failed(failed)}</p>
          : <p role="status">{t.stopped}</p>}
        <div class="row">
          <Button onClick={job.start}>{failed ? t.retry : t.startAgain}</Button>
        </div>
      </div>
    );
  }
  if (!progress) return null;
  const text = progress.stage === "download" ? t.downloading(megabytes) : t.stages[progress.stage];
  return (
    <div class="panel">
      <p role="status">{text}</p>
      <progress
        key={progress.stage}
        aria-label={text}
        {...progress.share === undefined ? {} : { value: progress.share }}
      />
      <div class="row">
        <Button onClick={job.stop}>{t.stop}</Button>
      </div>
    </div>
  );
}
