// What lets the probe reach Java that was written for a build tool, with packages from outside.

import { exists } from "@naipe/terminal/files";
import { captures, withoutComments } from "./language.ts";

/** Oracle's Java 8 came with it, so students take it for a part of the language. */
export const PAIR = `package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
}`;

/** The packages that students use most, where Debian puts them. They serve the probe, and no verdict. */
export const LIBRARIES = {
  lombok: "/usr/share/java/lombok.jar",
  junit: "/usr/share/java/junit4.jar",
  slf4j: "/usr/share/java/slf4j-api.jar",
  "com\\.google\\.common": "/usr/share/java/guava.jar",
  "org\\.apache\\.commons\\.lang3": "/usr/share/java/commons-lang3.jar",
};

const IMPORT = /^[ \t]*import[ \t]+(?:static[ \t]+)?([\w.]+)\.(\w+|\*)[ \t]*;/gm;
const ANNOTATION = /@(?!interface\b)(\w+)(?:[ \t]*\((?:"[^"\n]*"|[^()"]|\([^()]*\))*\))?/g;

export function jarsFor(text: string): string[] {
  return Object.entries(LIBRARIES).flatMap(([name, jar]) =>
    new RegExp(`\\b${name}\\.`).test(text) && exists(jar) ? jar : []
  );
}

/**
 * The sources, made to throw where they would end the process. They lose the imports that they do not
 * use or cannot have, and the annotations that come from those, which serve a framework. No line moves.
 */
export function probed(texts: string[]): string[] {
  const own = captures(texts.join("\n"), /^\s*package\s+([\w.]+)/gm);
  const isHere = (from: string): boolean =>
    /^(java\.|javax\.swing|javafx\.util|[A-Z])/.test(from) || jarsFor(`${from}.`).length > 0 ||
    own.some((name) => from === name || from.startsWith(`${name}.`));
  return texts.map((text) => {
    const code = withoutComments(text), imports = [...code.matchAll(IMPORT)];
    const isUnused = (name: string): boolean =>
      name !== "*" && code.match(new RegExp(`\\b${name}\\b`, "g"))?.length === 1;
    function isLost(annotation: string): boolean {
      const named = imports.filter(([, , name]) => name === annotation);
      const from = named.length > 0 ? named : imports.filter(([, , name]) => name === "*");
      return from.some(([, from]) => !isHere(from));
    }
    return text.replace(/\bSystem\.exit\s*\(/g, "java.util.Collections.emptyList().get(")
      .replace(IMPORT, (line, from, name) => isUnused(name) || !isHere(from) ? "" : line)
      .replace(ANNOTATION, (all, name) => isLost(name) ? all.replace(/.+/g, "") : all);
  });
}
