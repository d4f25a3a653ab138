import { UserError } from "@naipe/language/user_error";
import { dirname, join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt, systemError } from "@naipe/terminal/system_error";
import { EXTENSIONS, toolchainOf } from "../languages/mod.ts";
import { graderFacts } from "../phrases/mod.ts";
import { isLitter } from "../programs/find_sources.ts";
import { isZip, type Item, leadsOutside, zipItems } from "./listing.ts";

export const LIMITS = { mebibytes: 64, files: 5000, depth: 3 };

interface Source {
  path: string[];
  sentAs?: string;
  content: Uint8Array;
}

/** The sources among a student's items, with any zips opened. Other files are not read. */
export async function sourcesAmong(items: Item[]): Promise<Source[]> {
  const others: string[] = [];
  const sources: Source[] = [];
  let bytes = 0, files = 0;

  async function take(item: Item, outer: string[], depth: number): Promise<void> {
    const path = [...outer, ...item.path], name = path.at(-1) ?? "";
    if (leadsOutside(item.path)) throw new UserError(graderFacts.leadsOutside(item.path.join("/")));
    if (item.error) throw systemError(terminalFacts.read(path.join("/") || "."), item.error);
    if (!item.read || path.some(isLitter)) return;
    if (++files > LIMITS.files) throw new UserError(graderFacts.largeSubmission(LIMITS));
    if (!isZip(name) && !toolchainOf(name)) return void others.push(name);
    bytes += item.size;
    if (bytes > LIMITS.mebibytes * 2 ** 20 || isZip(name) && depth === LIMITS.depth) {
      throw new UserError(graderFacts.largeSubmission(LIMITS));
    }
    try {
      const content = await item.read();
      if (isZip(name)) {
        for await (const inner of zipItems(content)) await take(inner, path, depth + 1);
      } else {
        sources.push({ path, sentAs: item.sentAs, content });
      }
    } catch (error) {
      throw error instanceof UserError
        ? error
        : systemError(terminalFacts.read(path.join("/")), error);
    }
  }

  for (const item of items) await take(item, [], 0);
  if (sources.length === 0) {
    throw new UserError(graderFacts.nothingToJudge(others.slice(0, 5), EXTENSIONS));
  }
  return sources;
}

/** Writes those sources into a folder. */
export async function unpack(items: Item[], folder: string): Promise<void> {
  const sources = await sourcesAmong(items);
  const text = sources.map(({ content }) => new TextDecoder().decode(content)).join("\n");
  for (const { path, sentAs, content } of sources) {
    const names = sentAs && text.includes(sentAs) ? [sentAs] : path;
    const whole = join(folder, ...names.map((name) => asWrittenIn(text, name)));
    attempt(terminalFacts.read(path.join("/")), () => {
      Deno.mkdirSync(dirname(whole), { recursive: true });
      Deno.writeFileSync(whole, content);
    });
  }
}

/** To a Mac, `à` and `a` with a separate accent are one name. Elsewhere a file must have the one that the sources use. */
function asWrittenIn(text: string, name: string): string {
  const composed = name.normalize("NFC"), decomposed = name.normalize("NFD");
  if (composed === decomposed) return composed;
  return text.includes(decomposed) && !text.includes(composed) ? decomposed : composed;
}
