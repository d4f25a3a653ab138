import type { Score } from "@naipe/set-i-mig";

export function formatScore({ anna, ivet }: Score): string {
  return `${anna} ${ivet}`;
}
