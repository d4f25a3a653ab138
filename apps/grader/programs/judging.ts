import { judge, type Judgement } from "@naipe/judge/judge";
import type { Exam } from "@naipe/judge/trials";
import { build } from "./build.ts";
import { runProcess } from "./process.ts";
import type { Workplace } from "./scratch.ts";
import type { Sources } from "./sources.ts";

export async function judgeSources(
  exam: Exam,
  sources: Sources,
  flags: string[],
  place: Workplace,
): Promise<Judgement> {
  const built = await build(sources, { host: exam.roles.host, flags }, place);
  if ("program" in built) return judge(exam, built.program, built.checked);
  return { verdict: "CE", score: 0, dialect: exam.roles.dialect?.name, detail: built.failure };
}

export function judgeCommand(exam: Exam, command: string[], place: Workplace): Promise<Judgement> {
  return judge(exam, (input, limits) => runProcess({ ...place, command }, input, limits));
}
