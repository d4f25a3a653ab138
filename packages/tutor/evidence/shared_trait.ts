import type { Catalogue, Trait } from "../exercise/catalogue.ts";
import { best, howMany } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import type { Answer } from "../reading/answer.ts";
import { holds } from "../reading/certainty.ts";

/** A trait that more than this share of all cases have says nothing. */
const TOO_COMMON = 0.6;

/** The rarest trait, among `all` cases, that every one of the `wrong` ones has. */
export function sharedTrait(
  { traits }: Catalogue,
  wrong: Answer[],
  all: Case[],
): Trait | undefined {
  const shared = traits.filter((trait) => holds(wrong, (answer) => trait.holds(answer.case)));
  const rarest = best(shared, (trait) => -howMany(all, trait.holds));
  return rarest && howMany(all, rarest.holds) < TOO_COMMON * all.length ? rarest : undefined;
}
