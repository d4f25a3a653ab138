import { assertEquals, assertNotMatch, assertStringIncludes } from "@std/assert";
import { naipe, ROOT, SAMPLES } from "./support/naipe.ts";

const OTHERS = ["es", "ca"];
const ENGLISH_WORD = /\b(the|and|with|expected|cannot|is|of|not|both|has the|line)\b/;

Deno.test("explanations use the statements' terms, with their gender and number", async () => {
  for (
    const [args, input, spanish, catalan] of [
      [
        "explain set-i-mig",
        "44",
        "Anna saca 4 4 (4, 8) y se pasa de 7½.",
        "L'Anna treu 4 4 (4, 8) i es passa de 7½.",
      ],
      ["explain set-i-mig", "66", "Ivet saca 6 y se planta", "La Ivet treu 6 i es planta"],
      [
        "explain set-i-mig",
        "75",
        "Anna gana 1 ronda e Ivet, 0.",
        "L'Anna guanya 1 ronda i la Ivet, 0.",
      ],
      [
        "showdown 2h5h7h9hJh 3c4d5s6c7d",
        "",
        "un color gana a una escalera",
        "un color guanya una escala",
      ],
      ["showdown --rules poker-race AhAhAhAcAd", "", "un repóker de ases", "un repòquer d'asos"],
      ["showdown 8c9dTsJcQd 2c3d4s5c6d", "", "la reina gana al 6", "una escala al 6"],
      [
        "showdown AcAd4s5cKd AhAs4c5dQd",
        "",
        "y decide la carta suelta: el rey gana a la reina",
        "una parella d'asos, i decideix",
      ],
      ["showdown KcKd4s4c2d KhKs3c3dQd", "", "decide la pareja baja", "decideix la parella baixa"],
      [
        "showdown --board 6dJcTc2cAc Ah3h Ad4d",
        "",
        "Las manos 1 y 2 se reparten",
        "totes dues juguen",
      ],
      ["showdown AsKsQsJsTs", "", "una escalera de color al as", "una escala de color a l'as"],
      [
        "odds --rules omaha-hi-lo --board 4d7h8sJc As2sKdKh Ac2cQdQh",
        "",
        "Gana todo",
        "Guanya tot",
      ],
      ["odds AhKh QsQd", "", "1.712.304 mesas", "46,02"],
      [
        "showdown AhKh",
        "",
        "una mano tiene 2 cartas, y debería tener entre 5 y 7",
        "tenir entre 5 i 7",
      ],
      ["showdown --rules short-deck 2h3h", "", "no tiene la carta", "no té la carta"],
      ["solve set-i-mig no-such-file", "", "no-such-file: no existe", "no-such-file: no existeix"],
    ]
  ) {
    for (const [i, wanted] of [spanish, catalan].entries()) {
      const { out, err } = await naipe(`${args} --lang ${OTHERS[i]}`, input);
      assertStringIncludes(out + err, wanted);
    }
  }
});

Deno.test("no English is left in explanations, errors and reports, and exit codes stay", async () => {
  for (const [problem, sample] of Object.entries(SAMPLES)) {
    const path = `${ROOT}/tests/samples/${sample}`;
    const input = (await naipe(`generate ${problem} --size 300`)).out;
    for (
      const [args, stdin] of [
        [["explain", problem], input],
        [["explain", problem, "--line", "999"], input],
        [["solve", problem, "--keep-going"], "x 2H\n\xff\r1\n"],
        [["solve", problem, "--no-such-flag"], ""],
        [["validate", problem], `\ufeff${input.toLowerCase()}\n\t,`],
        [["check", problem, `${path}.in`, "-"], "x\n"],
      ]
    ) {
      const english = await naipe(args, stdin);
      for (const language of OTHERS) {
        const { code, out, err } = await naipe([...args, `--lang=${language}`], stdin);
        assertEquals(code, english.code);
        assertNotMatch(
          (out + err).replace(/wins\. - with.*/g, "").replaceAll(path, ""),
          ENGLISH_WORD,
        );
      }
    }
  }
});

Deno.test("answers, categories and JSON keys are the same in every language", async () => {
  const withoutProse = (json) => json.replace(/("(?:description|reason)"):"[^"]*"/g, "$1");
  for (
    const args of [["solve", "poker-hands", `${ROOT}/tests/samples/duels.in`], [
      "showdown",
      "AcAd4s5cKd",
      "--json",
    ]]
  ) {
    const outputs = await Promise.all(
      ["en", ...OTHERS].map((code) => naipe([...args, "--lang", code])),
    );
    assertEquals(new Set(outputs.map(({ out }) => withoutProse(out))).size, 1);
  }
});
