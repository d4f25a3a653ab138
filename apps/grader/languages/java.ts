import { dirname, join } from "@naipe/terminal/paths";
import { graderFacts } from "../phrases/mod.ts";
import PROBE from "../probes/NaipeProbe.java" with { type: "text" };
import { javaNames } from "./java_names.ts";
import { jarsFor, LIBRARIES, PAIR, probed } from "./java_probing.ts";
import { captures, partsOf, type Toolchain, withoutComments } from "./language.ts";
import { heapMib, machineRoom } from "./room.ts";

const QUIET_VM = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
/** In a short run, the optimising compiler takes more processor time than it saves. */
const SHORT_RUN = "-XX:TieredStopAtLevel=1";

/** Java 8 keeps its `java.home` inside the JDK, in `jre`. */
const inJavaHome = (tool: string): string =>
  `java -XshowSettings:properties -version 2>&1 | sed -n 's|/jre$||; s|^ *java.home = \\(.*\\)|\\1/bin/${tool}|p'`;

export const JAVA: Toolchain = {
  extensions: [".java"],
  install: "JDK (`sudo apt install default-jdk`; adoptium.net)",
  version: "-version",
  tools: { java: inJavaHome("java"), javac: inJavaHome("javac") },
  room: machineRoom,
  hasProbe: true,
  variable: (name) => `java.lang.System.getenv("${name}")`,
  starts: (text) => /\bvoid\s+main\s*\(/.test(withoutComments(text)),

  uses(path, source) {
    const text = withoutComments(source), folder = dirname(path);
    const depth = /\bpackage\s+([\w.]+)/.exec(text)?.[1].split(".").length ?? 0;
    const imported = captures(text, /\bimport\s+(?:static\s+)?((?:[a-z_]\w*\.)+)/g)
      .map((name) => join(folder, "../".repeat(depth), ...name.split(".")));
    const declared = captures(text, /\b(?:class|interface|enum|record)\s+([\p{L}\w]+)/gu);
    const named = [...new Set(text.match(/\p{Lu}[\p{L}\w]*/gu))].filter((name) =>
      !declared.includes(name)
    );
    return [folder, ...imported].flatMap((each) => named.map((name) => join(each, `${name}.java`)));
  },

  recipe(project, { flags, probing, quick, memoryBytes }) {
    const sources = partsOf(project, JAVA).filter((path) => !path.endsWith("module-info.java"))
      .map((path) => [path, project.texts.get(path)!]);
    const texts = sources.map(([, text]) => text);
    const { main } = javaNames(project.texts.get(project.entry)!);
    // Each is named after its public class, as Java demands, and is now UTF-8 whatever its comments were.
    const files = Object.fromEntries(
      (probing ? probed(texts) : texts).map((
        text,
        i,
      ) => [`.naipe/${i}/${javaNames(text).file}`, text]),
    );
    if (probing) {
      Object.assign(files, { ".naipe/NaipeProbe.java": PROBE, ".naipe/Pair.java": PAIR });
    }
    const jars = probing ? jarsFor(texts.join("\n")) : [];
    const classPath = [".naipe", ...jars].join(":");
    return {
      files,
      // In the plain locale of a container, Java cannot open a class with an accent in its name.
      env: { LC_ALL: "C.UTF-8" },
      compile: [[
        "javac",
        ...[...QUIET_VM, SHORT_RUN].map((flag) => `-J${flag}`),
        "-J-Xmx512m",
        ...jars.includes(LIBRARIES.lombok) ? ["-processorpath", LIBRARIES.lombok] : ["-proc:none"],
        "-encoding",
        "UTF-8",
        ...flags,
        // Otherwise a source that uses a test brings that in.
        ...probing ? ["-sourcepath", ".naipe", "-cp", classPath] : [],
        ...quick ? ["-Xmaxerrs", "9999"] : [],
        "-d",
        ".naipe",
        ...Object.keys(files),
      ]],
      run: () => [
        "java",
        ...QUIET_VM,
        ...quick || probing ? [SHORT_RUN] : [],
        "-Xss64m",
        `-Xmx${heapMib(memoryBytes)}m`,
        "-cp",
        classPath,
        probing ? "NaipeProbe" : main,
      ],
      blamed: (errors) =>
        captures(errors, /^\.naipe.(\d+).*: error/gm).map((place) => sources[Number(place)][0]),
      refusal: () => main === "Main" ? undefined : graderFacts.jutgeRefusesClass(main),
      misstep(stderr) {
        const what = /^Exception in thread ".*?" (?:\w+\.)*(.*)/m.exec(stderr)?.[1];
        const places = Array.from(
          stderr.matchAll(/(?<=at (?!java).*)\((.+\.java):(\d+)\)/g),
          ([, file, line]) => [
            sources.find(([, text]) => javaNames(text).file === file)?.[0] ?? file,
            line,
          ],
        );
        return what ? { what, places } : undefined;
      },
    };
  },
};
