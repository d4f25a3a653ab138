// What every problem must do. A new problem needs only its sample in `SAMPLES`.

import { exerciseOf } from "@naipe/lessons";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { textReader } from "@naipe/streaming/solve";
import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { folderWith, lines, naipe, readProjectFile, SAMPLES } from "./support/naipe.ts";

const FORMS = {
  "clean": (text) => text,
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "byte-order mark": (text) => `\ufeff${text}`,
  "no final newline": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n \n")}`,
  "tabs": (text) => text.replaceAll(" ", "\t"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "Ctrl-Z": (text) => `${text}\x1a`,
  "Ctrl-Z for a final newline": (text) => `${text.trimEnd()}\x1a`,
  "cells with semicolons": (text) => text.replace(/ +/g, ";"),
  "cells in quotes": (text) => text.replace(/\S+/g, '"$&"').replace(/ +/g, ","),
  "padded rows": (text) => text.replaceAll("\n", ",,,\n") + ",,,,\n",
  "rows in quotes": (text) => text.replace(/.+/g, '"$&";;'),
  "spaces at the ends": (text) => text.replace(/.+/g, "  $& "),
};
const CARD_FORMS = {
  "lower case": (text) => text.replace(/\b[\dTJQKA]+[CDHS]\b/g, (card) => card.toLowerCase()),
  "T for 10": (text) => text.replace(/10(?=[CDHS])/g, "T"),
  "suit symbols": (text) =>
    text.replace(/(?<= \w+)[CDHS]\b/g, (suit) => "♣♦♥♠"["CDHS".indexOf(suit)]),
  "commas": (text) => text.replace(/(?<=\d[CDHS]) /g, ", "),
};

for (const name of PROBLEM_NAMES) {
  const input = readProjectFile(`tests/samples/${SAMPLES[name]}.in`);
  const answers = readProjectFile(`tests/samples/${SAMPLES[name]}.out`);
  const { reference } = await exerciseOf({ name, options: {} });
  const isLegal = (text) => [...reference.validator(textReader(text))].length === 0;

  Deno.test(`${name}: a file as people save it gets the clean file's answers`, async () => {
    for (const [form, write] of Object.entries({ ...FORMS, ...CARD_FORMS })) {
      assertEquals(
        await naipe(`solve ${name}`, write(input)),
        { code: 0, out: answers, err: "" },
        form,
      );
    }
    assertEquals(await naipe(`solve ${name}`, ""), { code: 0, out: "", err: "" });
  });

  Deno.test(`${name}: so does a file of expected answers`, async () => {
    using folder = folderWith({ input });
    for (const [form, write] of Object.entries(FORMS)) {
      const { code } = await naipe(["check", name, `${folder.path}/input`, "-"], write(answers));
      assertEquals(code, 0, form);
    }
  });

  Deno.test(`${name}: UTF-16 gets the advice to save as UTF-8`, async () => {
    const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
    for (const text of [input, `\ufeff${FORMS.CRLF(input)}`]) {
      const { code, out, err } = await naipe(`solve ${name}`, utf16(text));
      assertEquals([code, out], [2, ""]);
      assertStringIncludes(err, "save the file as UTF-8");
    }
  });

  Deno.test(`${name}: every answer has an explanation`, async () => {
    const { out } = await naipe(`explain ${name}`, input);
    assertEquals(lines(out.match(/(?<=^ {2}Answer: ).*/gm)), answers);
  });

  Deno.test(`${name}: what is generated follows its seed, and is legal`, async () => {
    const generate = async (seed, size) =>
      (await naipe(`generate ${name} --seed ${seed} --size ${size}`)).out;
    assertEquals(await generate(5, 50), await generate(5, 50));
    assertNotEquals(await generate(5, 50), await generate(6, 50));
    for (const [seed, size] of [[0, reference.format.size.least], [2 ** 32 - 1, 7], [3, 2500]]) {
      const text = await generate(seed, size);
      assert(isLegal(text));
      assertEquals(reference.format.read(textReader(text)).length, size);
    }
  });
}
