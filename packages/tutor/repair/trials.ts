// Tries each edit of a plan once, while there is time. Most are ruled out by one short run.

import type { Test } from "../exercise/suite.ts";
import { inLanes } from "../subject/lanes.ts";
import type { Checked, Program } from "../verdict/program.ts";
import { passes, runTest } from "../verdict/test_run.ts";
import { type Editor, withEdit } from "./builds.ts";
import type { Edit } from "./edits/mod.ts";
import { gainOf, groupAnswers, mendsAll, mendsOne, type Original, stillMissteps } from "./proof.ts";
import { isShort, type Plan } from "./suspects.ts";

/** The share of the time in which other lines are still looked for, once one edit has mended all. */
const AFTER_FIRST = 0.2;
/** What it takes to start a run, which its own count leaves out. */
const MILLISECONDS_TO_START = 8;

type Proof = (program: Program, checked?: Checked) => Promise<boolean>;

export class Trials {
  /** The time ran out before the edits did. */
  isCutShort = false;
  readonly #editor: Editor;
  readonly #original: Original;
  readonly #plan: Plan;
  /** The suite's tests. One that has ruled out an edit moves to the front, as it may well do so again. */
  readonly #tests: Test[];
  readonly #mendAll = new Set<Edit>();
  /** How much more is right with each edit that mends only some cases, and breaks none. */
  readonly #gains = new Map<Edit, number>();
  /** Shares of the time. It is processor time, so that a busy machine finds the same line. */
  #spent = 0;
  #allowed = 1;

  constructor(editor: Editor, original: Original, plan: Plan) {
    this.#editor = editor;
    this.#original = original;
    this.#plan = plan;
    const { tests } = original.subject.exam.suite;
    this.#tests = tests.toSorted((a, b) => a.input.length - b.input.length);
  }

  async editsThatMendAll(): Promise<Edit[]> {
    const { queue } = this.#plan;
    await inLanes(queue, this.#editor.lanes, async (edit) => {
      if (!this.#mayAddLine(edit)) return;
      this.isCutShort ||= this.#spent >= this.#allowed;
      if (this.isCutShort) return;
      this.#editor.onProgress?.(Math.max(queue.indexOf(edit) / queue.length, this.#spent));

      if (!await this.#seemsToMendAll(edit)) return;
      if (!await this.#holdsInRealBuild(edit, (real) => mendsAll(this.#original, real))) return;
      this.#mendAll.add(edit);
      this.#allowed = Math.min(this.#allowed, this.#spent + AFTER_FIRST);
    });
    return queue.filter((edit) => this.#mendAll.has(edit));
  }

  /** Of the edits that have been tried, one that gains most, if it takes away a whole finding. */
  async editThatMendsOne(): Promise<Edit | undefined> {
    const ranked = [...this.#gains].sort(([a, gain], [b, other]) =>
      other - gain || a.cost - b.cost
    );
    const proof: Proof = (real) => mendsOne(this.#original, this.#plan.answers!, real);
    for (const [edit] of ranked.slice(0, 2)) {
      if (await this.#holdsInRealBuild(edit, proof)) return edit;
    }
    return undefined;
  }

  #mayAddLine({ cost, source, line }: Edit): boolean {
    return this.#mendAll.values().every((found) =>
      cost <= found.cost && (source !== found.source || line !== found.line)
    );
  }

  async #seemsToMendAll(edit: Edit): Promise<boolean> {
    const { multi, failures: [first, ...others], answers } = this.#plan;
    if (!multi?.signs.has(edit)) {
      return await this.#withBuild(edit, true, async (built) => {
        const program = this.#inHaste(built);
        return await this.#passes(program, first) && await this.#passesSuite(program);
      });
    }

    const program = this.#inHaste(multi.programOf(edit));
    let mendsSome = await this.#passes(program, first);
    if (mendsSome && await this.#passesSuite(program)) return true;
    if (!answers || this.#mendAll.size > 0) return false;
    for (const test of others) mendsSome ||= await this.#passes(program, test);
    const gain = mendsSome && gainOf(answers, await groupAnswers(this.#original.subject, program));
    if (gain) this.#gains.set(edit, gain);
    return false;
  }

  #holdsInRealBuild(edit: Edit, proof: Proof): Promise<boolean> {
    return this.#withBuild(
      edit,
      false,
      async (program, checked) =>
        await proof(this.#counted(program)) && !await stillMissteps(this.#original, edit, checked),
    );
  }

  async #passesSuite(program: Program): Promise<boolean> {
    for (const test of [...this.#tests]) {
      if (await this.#passes(program, test)) continue;
      this.#tests.splice(this.#tests.indexOf(test), 1);
      this.#tests.unshift(test);
      return false;
    }
    return true;
  }

  async #passes(program: Program, test: Test): Promise<boolean> {
    return passes(await runTest(this.#original.subject.exam, program, test));
  }

  async #withBuild(edit: Edit, isQuick: boolean, proof: Proof): Promise<boolean> {
    const build = await this.#editor.build(withEdit(edit), isQuick);
    this.#spend(build.milliseconds);
    try {
      return !!build.program && await proof(build.program, build.checked);
    } finally {
      build.close();
    }
  }

  /** An edit often makes a loop endless, so a short input is not waited for long. */
  #inHaste(program: Program): Program {
    const { patience = Infinity } = this.#plan;
    return this.#counted((input, limits) => {
      const milliseconds = Math.min(limits.milliseconds, isShort(input) ? patience : Infinity);
      return program(input, { ...limits, milliseconds });
    });
  }

  #counted(program: Program): Program {
    return async (input, limits) => {
      const run = await program(input, limits);
      this.#spend(run.milliseconds + MILLISECONDS_TO_START);
      return run;
    };
  }

  #spend(milliseconds: number): void {
    this.#spent += milliseconds / 1000 / this.#editor.seconds;
  }
}
