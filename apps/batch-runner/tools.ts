export { LAYOUTS } from "./suites/pairs.ts";
export { Progress } from "./command/progress.ts";
export { explanations } from "./explanations.ts";
export { generatedLines, writeSuite } from "./suites/generate.ts";
export { builtInSuite } from "./suites/suite.ts";
export { readSuite } from "./suites/read.ts";
export { saveCase } from "./suites/files.ts";
export { judgeAll } from "./judge/judge_all.ts";
export { EXTENSIONS } from "./judge/languages.ts";
