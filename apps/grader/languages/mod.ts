import { CSHARP } from "./csharp.ts";
import { GO } from "./go.ts";
import { JAVA } from "./java.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript.ts";
import { extensionOf, type Toolchain } from "./language.ts";
import { NATIVE } from "./native.ts";
import { PYTHON } from "./python.ts";
import { RUBY } from "./ruby.ts";
import { RUST } from "./rust.ts";

export const TOOLCHAINS: Toolchain[] = [
  NATIVE,
  PYTHON,
  JAVA,
  JAVASCRIPT,
  TYPESCRIPT,
  CSHARP,
  GO,
  RUBY,
  RUST,
];

export const EXTENSIONS: string[] = TOOLCHAINS.flatMap(({ extensions }) => extensions);

/** That of a source, or of a header. */
export function toolchainOf(path: string): Toolchain | undefined {
  return TOOLCHAINS.find(({ extensions, headers = [] }) =>
    [...extensions, ...headers].includes(extensionOf(path))
  );
}
