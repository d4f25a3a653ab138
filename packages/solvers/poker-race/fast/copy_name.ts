/** How far past a name `copyName` may read and write. */
export const OVERRUN = 12;

/** Most names go in one step, which spares a loop whose end the processor cannot foresee. */
export function copyName(
  source: DataView,
  from: number,
  end: number,
  target: DataView,
  to: number,
): void {
  for (; from < end; from += OVERRUN, to += OVERRUN) {
    target.setInt32(to, source.getInt32(from, true), true);
    target.setInt32(to + 4, source.getInt32(from + 4, true), true);
    target.setInt32(to + 8, source.getInt32(from + 8, true), true);
  }
}
