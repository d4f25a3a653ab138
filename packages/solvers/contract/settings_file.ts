import { InputError } from "@naipe/streaming/input_error";
import { encodingError } from "@naipe/streaming/line";
import * as yaml from "@std/yaml/parse";
import { settingFacts } from "./phrases/mod.ts";
import { Setting } from "./setting.ts";

// The copy of @std that npm has comes without types.
const parse: (text: string, options: { schema: "failsafe" }) => unknown = yaml.parse;

/** A YAML file as people save it. */
export function settingsIn(name: string, saved: string): Setting {
  // YAML wants spaces, but editors indent with tabs, and pages with no-break spaces.
  const lines = saved.replace(/^\ufeff|\cZ$/g, "").replace(/[\t\u00a0]/g, " ").split(/\r\n?|\n/);
  lines.forEach((text, i) => {
    const error = encodingError({ file: name, number: i + 1, text }, { text, index: 0 });
    if (error) throw error;
  });
  const text = lines.join("\n");
  try {
    return new Setting({ name, text }, parse(text, { schema: "failsafe" }));
  } catch (error) {
    const [, cause, line = 1, column = 1] = /^(.*?)(?: at line (\d+), column (\d+):?)?$/m
      .exec((error as Error).message)!;
    const place = { file: name, line: Number(line), column: Number(column) };
    throw new InputError(place, settingFacts.notYaml(cause));
  }
}
