import { type Content, markup } from "./html.ts";
import type { Example } from "./report.ts";

/** Its cards, its input and both outputs, as HTML. */
export function shown({ drawings, boxes }: Example): Content {
  const [input, ...outputs] = boxes.map(({ title, text }) =>
    markup`<div><dt>${title}</dt><dd><pre>${text}</pre></dd></div>`
  );
  return [
    drawings.flatMap(({ rows }) => rows).map(({ name, cards }) =>
      markup`<div class="hand">${name && markup`<b>${name}</b>`}${
        cards.map((card) => markup`<span class="card${/[♥♦]/.test(card) && " red"}">${card}</span>`)
      }</div>`
    ),
    markup`<dl>${input}</dl><dl class="outputs">${outputs}</dl>`,
  ];
}
