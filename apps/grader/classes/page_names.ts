import type { Student } from "./roster.ts";

/** A name that any file system takes, and that no other student's page has. */
export function pageNames(students: Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ name, id }) => {
    const slug = [...name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 50).join(
      "",
    );
    const stem = [slug || "student", id.slice(0, 20)].filter(Boolean).join("-");
    let unique = stem;
    for (let number = 2; taken.has(unique.toLowerCase()); number++) unique = `${stem}_${number}`;
    taken.add(unique.toLowerCase());
    return `feedback/${unique}.html`;
  });
}
