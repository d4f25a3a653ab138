import { exists } from "@naipe/terminal/files";
import { dirname, join } from "@naipe/terminal/paths";
import { graderFacts } from "../phrases/mod.ts";
import PROBE from "../probes/NaipeProbe.java" with { type: "text" };
import { javaNames } from "./java_names.ts";
import { captures, partsOf, type Toolchain, withoutComments } from "./language.ts";

const QUIET_VM = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];

/** Java 8 keeps its `java.home` inside the JDK, in `jre`. */
const inJavaHome = (tool: string): string =>
  `java -XshowSettings:properties -version 2>&1 | sed -n 's|/jre$||; s|^ *java.home = \\(.*\\)|\\1/bin/${tool}|p'`;

/** Oracle's Java 8 came with it, so students take it for a part of the language. */
const PAIR = `package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
}`;

/** A source that throws where it would end the process, and lacks the imports that it does not use. No line moves. */
function probed(text: string): string {
  const code = withoutComments(text);
  return text.replace(/\bSystem\.exit\s*\(/g, "java.util.Collections.emptyList().get(")
    .replace(
      /^[ \t]*import[ \t]+[\w. \t]+\.(\w+)[ \t]*;/gm,
      (line, name) => code.match(new RegExp(`\\b${name}\\b`, "g"))?.length === 1 ? "" : line,
    );
}

/** The packages that students use most, where Debian puts them. They serve the probe, and no verdict. */
const LIBRARIES = {
  lombok: "/usr/share/java/lombok.jar",
  "(org\\.)?junit": "/usr/share/java/junit4.jar",
  "com\\.google\\.common": "/usr/share/java/guava.jar",
  "org\\.apache\\.commons\\.lang3": "/usr/share/java/commons-lang3.jar",
};

function jarsFor(text: string): string[] {
  return Object.entries(LIBRARIES).flatMap(([name, jar]) =>
    new RegExp(`\\b${name}\\.`).test(text) && exists(jar) ? jar : []
  );
}

export const JAVA: Toolchain = {
  extensions: [".java"],
  install: "JDK (`sudo apt install default-jdk`; adoptium.net)",
  version: "-version",
  tools: { java: inJavaHome("java"), javac: inJavaHome("javac") },
  hasProbe: true,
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

  recipe(project, { flags, probing, quick }) {
    const sources = partsOf(project, JAVA).filter((path) => !path.endsWith("module-info.java"))
      .map((path) => [path, project.texts.get(path)!]);
    const { main } = javaNames(project.texts.get(project.entry)!);
    // Each is named after its public class, as Java demands, and is now UTF-8 whatever its comments were.
    const files = Object.fromEntries(
      sources.map((
        [, text],
        i,
      ) => [`.naipe/${i}/${javaNames(text).file}`, probing ? probed(text) : text]),
    );
    if (probing) {
      Object.assign(files, { ".naipe/NaipeProbe.java": PROBE, ".naipe/Pair.java": PAIR });
    }
    const jars = probing ? jarsFor(sources.map(([, text]) => text).join("\n")) : [];
    const classPath = [".naipe", ...jars].join(":");
    return {
      files,
      // In the plain locale of a container, Java cannot open a class with an accent in its name.
      env: { LC_ALL: "C.UTF-8" },
      compile: [[
        "javac",
        ...QUIET_VM.map((flag) => `-J${flag}`),
        "-J-Xmx512m",
        ...jars.includes(LIBRARIES.lombok) ? ["-processorpath", LIBRARIES.lombok] : ["-proc:none"],
        "-encoding",
        "UTF-8",
        ...flags,
        // Otherwise a source that uses a test brings that in.
        ...probing ? ["-sourcepath", ".naipe", "-cp", classPath] : [],
        ...quick ? ["-Xmaxerrs", "9999", "-J-XX:TieredStopAtLevel=1"] : [],
        "-d",
        ".naipe",
        ...Object.keys(files),
      ]],
      run: () => [
        "java",
        ...QUIET_VM,
        ...quick ? ["-XX:TieredStopAtLevel=1"] : [],
        "-Xss64m",
        "-Xmx512m",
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
