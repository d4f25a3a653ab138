import { joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Setting } from "@naipe/solvers/contract/setting";
import { settingsIn } from "@naipe/solvers/contract/settings_file";
import { exists } from "@naipe/terminal/files";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { packageFacts } from "./phrases/mod.ts";

/** By key. */
export type Settings = Record<string, Setting | undefined>;

/** With `known`, any other key is an error, since a misspelt one would change verdicts in silence. */
export function readSettings(path: string, known?: string[]): Settings {
  const text = attempt(terminalFacts.read(path), () => Deno.readTextFileSync(path));
  return settingsIn(path, text).entries(known);
}

/** For a setting, or one word of it, by which naipe cannot judge. */
export function notFollowed(setting: Setting, word?: string): Error {
  return setting.error(packageFacts.notFollowed(word));
}

/** A key that is left empty asks for nothing. */
export function refuseKeys(settings: Settings, keys: string[]): void {
  for (const key of keys) {
    if (settings[key] && !settings[key].isEmpty()) throw notFollowed(settings[key]);
  }
}

/** The words of a setting, each of which must be one of those that naipe follows. */
export function wordsAmong(setting: Setting | undefined, followed: string[]): string[] {
  const words = setting?.words() ?? [];
  const other = words.find((word) => !followed.includes(word));
  if (other) throw notFollowed(setting!, other);
  return words;
}

/** For files and folders that change how a judge runs programs. */
export function refusePaths(paths: string[]): void {
  const path = paths.find(exists);
  if (path) throw new UserError(joined`${path}: ${packageFacts.notFollowed()}`);
}
