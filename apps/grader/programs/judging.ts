import type { Exam } from "@naipe/judge/tester";
import { assess, notRun, type Result } from "@naipe/report/result";
import { build } from "./build.ts";
import { runProcess } from "./process.ts";
import type { Workplace } from "./scratch.ts";
import type { Sources } from "./sources.ts";

export async function assessSources(
  exam: Exam,
  sources: Sources,
  flags: string[],
  place: Workplace,
): Promise<Result> {
  const built = await build(sources, { host: exam.host, flags }, place);
  return "program" in built
    ? assess(exam, built.program, built.checked)
    : notRun(exam, "CE", built.failure);
}

export function assessCommand(exam: Exam, command: string[], place: Workplace): Promise<Result> {
  return assess(exam, (input, limits) => runProcess({ ...place, command }, input, limits));
}
