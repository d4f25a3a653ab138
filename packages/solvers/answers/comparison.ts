// How `check` compares: answers must be naipe's, word for word.

/** Cuts an answer after `reasonFollows`, if a reason comes there. */
export function withoutReason(answer: string, reasonFollows?: string): string {
  if (reasonFollows === undefined) return answer;
  const index = answer.indexOf(`${reasonFollows} `);
  return index < 0 ? answer : answer.slice(0, index + reasonFollows.length);
}

export function spaced(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** An answer with its white space made plain, which is how `exactly` takes it. */
export function tidy(answer: string): string {
  return spaced(answer).normalize();
}

/** Two tidy answers, word for word. */
export function exactly(
  ours: string,
  theirs: string,
  reasonFollows?: string,
): "same" | "other reason" | "different" {
  if (ours === theirs) return "same";
  const sameButForReason =
    withoutReason(ours, reasonFollows) === withoutReason(theirs, reasonFollows);
  return sameButForReason ? "other reason" : "different";
}
