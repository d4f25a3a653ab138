// The scores of a package's groups, as parts that are each won whole or not at all.

import { UserError } from "@naipe/language/user_error";
import type { Setting } from "@naipe/solvers/contract/setting";
import type { Part } from "@naipe/tutor/exercise/suite";
import { allIn, CURRENT_SCORING, type Group, LEGACY_SCORING, testsIn } from "./groups.ts";
import { packageFacts } from "./phrases/mod.ts";
import { notFollowed, refuseKeys, wordsAmong } from "./settings.ts";

const MOST_POINTS = 1e9;
const LEGACY_FLAGS = [
  "worst_error",
  "first_error",
  "always_accept",
  "accept_if_any_accepted",
  "ignore_sample",
  "sum",
  "avg",
  "min",
];

/** Points for passing all of some tests. */
interface Share {
  name: string;
  points: number;
  needs: Group[];
}

/** Drafts of the current format still had the legacy keys, so the keys decide before the version. */
export function partsOf(root: Group, isLegacyVersion: boolean): Part[] {
  const files = allIn(root).flatMap(({ own }) => own ? [own] : []);
  const uses = (keys: string[]): boolean => files.some((file) => keys.some((key) => file[key]));
  const isLegacy = !uses(CURRENT_SCORING) && (isLegacyVersion || uses(LEGACY_SCORING));
  if (!isLegacy) files.forEach((file) => refuseKeys(file, LEGACY_SCORING));

  const shares = isLegacy ? legacyShares(root) : currentShares(root);
  return shares.filter(({ points }) => points > 0).map(({ name, points, needs }) => ({
    part: name.replace(/^data\//, "") || "all",
    prefix: name,
    points,
    tests: new Set(needs.map((test) => test.name)),
  }));
}

/** The least of several scores is a part only if each of them is won whole or not at all. */
function leastOf(group: Group, scores: Share[][], setting: Setting): Share[] {
  if (scores.some((shares) => shares.length !== 1)) throw notFollowed(setting, "min");
  const shares = scores.flat();
  const points = Math.min(...shares.map(({ points }) => points));
  return [{ name: group.name, points, needs: shares.flatMap(({ needs }) => needs) }];
}

const alsoNeeding = (tests: Group[]) => (share: Share): Share => (
  { ...share, needs: [...tests, ...share.needs] }
);

function legacyShares(group: Group): Share[] {
  const { name, own, settings, members } = group;
  if (members.length === 0) {
    const points = settings.accept_score?.number(0, MOST_POINTS) ?? 1;
    return [{ name, points, needs: [group] }];
  }
  wordsAmong(settings.grading, ["default"]);
  if (settings.reject_score?.number(0, MOST_POINTS)) throw notFollowed(settings.reject_score);
  const flags = wordsAmong(settings.grader_flags, LEGACY_FLAGS);
  const mode = flags.findLast((flag) => ["sum", "avg", "min"].includes(flag));
  const stopsAtRejection = settings.on_reject?.oneOf(["break", "continue"]) !== "continue";

  const scores = members.map((member, place) => {
    const earlier = stopsAtRejection ? members.slice(0, place).flatMap(neededToAccept) : [];
    return legacyShares(member).map(alsoNeeding(earlier));
  });
  if (own?.grader_flags && flags.includes("ignore_sample")) return scores.at(-1)!;
  if (mode === "min") return leastOf(group, scores, settings.grader_flags!);
  if (mode !== "avg") return scores.flat();
  // The mean would be of only those that were run.
  if (stopsAtRejection) throw notFollowed(settings.grader_flags!, "avg");
  return scores.flat().map((share) => ({ ...share, points: share.points / members.length }));
}

function neededToAccept(group: Group): Group[] {
  if (group.members.length === 0) return [group];
  const { grader_flags: setting } = group.settings;
  const flags = setting?.words() ?? [];
  if (flags.includes("always_accept")) return [];
  if (flags.includes("accept_if_any_accepted")) {
    throw notFollowed(setting!, "accept_if_any_accepted");
  }
  return group.members.flatMap(neededToAccept);
}

function currentShares(root: Group): Share[] {
  const secret = root.members.find(({ name }) => name === "data/secret") ?? root;

  function sharesOf(group: Group): Share[] {
    const { name, own = {} } = group;
    const draft = own.scoring?.entries(["score", "aggregation"]) ?? {};
    const aggregation = own.score_aggregation ?? draft.aggregation;
    const mode = aggregation?.oneOf(["pass-fail", "sum", "min"]) ??
      (group === secret ? "sum" : "pass-fail");
    // In the draft, a score is that of each test.
    if (draft.score && mode !== "min") throw notFollowed(draft.score);

    const inner = group.members.filter((member) => member.members.length > 0 && member.own);
    if (group === secret && inner.length > 0 && mode !== "pass-fail") {
      const scores = inner.map((member) => sharesOf(member).map(alsoNeeding(required(member))));
      return mode === "sum" ? scores.flat() : leastOf(group, scores, aggregation!);
    }

    const maximum = own.max_score ?? draft.score;
    if (!maximum && group !== secret) throw new UserError(packageFacts.noMaxScore(name));
    const points = maximum?.number(0, MOST_POINTS) ?? 100;
    const tests = testsIn(group);
    if (mode !== "sum") return [{ name, points, needs: tests }];
    return tests.map((test) => ({ name: test.name, points: points / tests.length, needs: [test] }));
  }

  /** The tests of the groups that it requires, and of those that they do. */
  function required({ name, own = {} }: Group): Group[] {
    return (own.require_pass?.words() ?? []).flatMap((word) => {
      const other = allIn(root).find((group) => group.name === `data/${word}`);
      if (other && other.name < name) return [...required(other), ...testsIn(other)];
      throw own.require_pass!.error(packageFacts.noEarlierGroup(word));
    });
  }

  return sharesOf(secret).map(alsoNeeding(required(secret)));
}
