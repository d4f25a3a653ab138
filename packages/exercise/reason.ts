/** Cuts an answer after `reasonFollows`, if a reason comes there. */
export function withoutReason(answer: string, reasonFollows?: string): string {
  if (reasonFollows === undefined) return answer;
  const index = answer.indexOf(`${reasonFollows} `);
  return index < 0 ? answer : answer.slice(0, index + reasonFollows.length);
}
