import { joined, laidOut, type Language, say, stacked, type Words } from "@naipe/language/facts";
import { xml } from "@naipe/language/text";

/** Text that is HTML already. Anything else that goes into a page is escaped. */
export class Markup {
  readonly words: Words;

  constructor(words: Words) {
    this.words = words;
  }
}

export type Content = Markup | Words | number | undefined | false | Content[];

const escape = (text: string): string => xml(text).replaceAll("'", "&#39;");

function wordsOf(content: Content): Words {
  if (content instanceof Markup) return content.words;
  if (Array.isArray(content)) return stacked(content.map(wordsOf), "");
  if (content === undefined || content === false) return "";
  return laidOut(escape, typeof content === "number" ? `${content}` : content);
}

/** Not called `html`, since the formatter would then put white space inside the tags. */
export function markup(texts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(joined(texts, ...values.map(wordsOf)));
}

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2330; --soft: #566075; --paper: #fbfaf7; --panel: #fff; --line: #dcdad2; --good: #17703f; --bad: #b3261e; --bar: #3b62b0 }
@media (prefers-color-scheme: dark) { :root { --ink: #e7e9ee; --soft: #a3abbc; --paper: #15181e; --panel: #1e222b; --line: #363c49; --good: #6fd39a; --bad: #ff948b; --bar: #86a8ee } }
body { font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere }
h1 { margin: 0; line-height: 1.2 } h2 { margin: 2rem 0 .6rem; font-size: 1.2rem } p { margin: .4rem 0 } a { color: var(--bar) }
.soft, dt, th { color: var(--soft) } .good { color: var(--good) } .bad { color: var(--bad) }
section, .figures div { background: var(--panel); border: 1px solid var(--line); border-radius: .6rem; padding: .7rem 1rem; margin: .7rem 0 }
.figures, .outputs { display: flex; flex-wrap: wrap; gap: 0 .7rem; margin: .5rem 0 0 } .figures div, .outputs div { flex: 1 1 11rem; min-width: 0 }
dd { margin: 0 } dt, th { font-size: .85rem } .figures dd { font-size: 1.2rem; font-weight: 600 }
pre { margin: .2rem 0 .5rem; padding: .5rem .7rem; background: var(--paper); border-radius: .4rem; white-space: pre-wrap; font-size: .85rem }
.hand { display: flex; flex-wrap: wrap; gap: .25rem; align-items: center; margin: .4rem 0 } .hand b { min-width: 4rem }
.card { width: 2.3rem; line-height: 3.1rem; text-align: center; white-space: nowrap; font-weight: 600; font-size: .95rem; color: #1d2330; background: #fff; border: 1px solid #9aa0ad; border-radius: .35rem } .card.red { color: #b3261e }
ul { list-style: none; padding: 0 } li { padding: .15rem 0 .15rem 1.4rem; text-indent: -1.4rem } li b { display: inline-block; width: 1.4rem; text-indent: 0 }
.bar { display: flex; gap: .5rem; align-items: center; white-space: nowrap } .bar i { height: .9rem; background: var(--bar); border-radius: .2rem; print-color-adjust: exact }
.beside { display: grid; gap: 0 1.5rem } .beside > div { min-width: 0 } .code pre { counter-reset: line; margin: 0; padding: .5rem 0 }
.code pre > * { display: block; padding-left: 3.2rem; text-indent: -3.2rem; min-height: 1.5em } mark { color: inherit; background: color-mix(in srgb, var(--bad) 22%, transparent) }
.code pre > ::before { counter-increment: line; content: counter(line); display: inline-block; width: 2.4rem; margin-right: .8rem; text-align: right; text-indent: 0; color: var(--soft) }
@media screen and (min-width: 70rem) { body:has(.beside) { max-width: 90rem } .beside { grid-template-columns: 1fr 1fr } }
.chart td:first-child { width: 65%; font-size: .85rem; line-height: 1.3 } .chart td:last-child { white-space: nowrap; width: 1% } .chart.short td:first-child { width: 1%; white-space: nowrap } summary { cursor: pointer; color: var(--soft) }
table { border-collapse: collapse; width: 100% } th, td { text-align: left; padding: .35rem .4rem; border-bottom: 1px solid var(--line) } th, td + td { overflow-wrap: normal } :is(th, td):nth-child(n + 3) { text-align: right }
`;

/** One file that loads nothing, and in which no script could run. */
export function page(title: Words, body: Content, language: Language = "en"): Promise<string> {
  return say(
    markup`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<main>${body}</main>
</html>
`.words,
    language,
  );
}

export function figures(entries: [label: Words, value: Content][]): Markup {
  return markup`<dl class="figures">${
    entries.map(([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`)
  }</dl>`;
}
