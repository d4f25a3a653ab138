import { JAVA } from "./java.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript.ts";
import { extensionOf, type Toolchain } from "./language.ts";
import { NATIVE } from "./native.ts";
import { PYTHON } from "./python.ts";

const TOOLCHAINS = [NATIVE, PYTHON, JAVA, JAVASCRIPT, TYPESCRIPT];

export const EXTENSIONS: string[] = TOOLCHAINS.flatMap(({ extensions }) => extensions);

/** That of a source, or of a header. */
export function toolchainOf(path: string): Toolchain | undefined {
  return TOOLCHAINS.find(({ extensions, headers = [] }) =>
    [...extensions, ...headers].includes(extensionOf(path))
  );
}
