// A file may be dropped anywhere on the page.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { State } from "../state/fields.ts";
import { useSite } from "./site.ts";

type Taker = (files: File[]) => void;

function take(event: DragEvent, onFiles: Taker): void {
  const files = [...event.dataTransfer?.files ?? []];
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  onFiles(files);
}

/** Or the browser would leave the page, to show the file. */
export function allowDrops(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, () => {}));
}

/** While its screen is shown, it takes the files that no `DropZone` does. */
export function useDroppedFiles(screen: State["screen"], onFiles: Taker): void {
  const isShown = useSite().state.screen === screen;
  useEffect(() => {
    const listener = (event: DragEvent): void => take(event, onFiles);
    if (isShown) addEventListener("drop", listener);
    return () => removeEventListener("drop", listener);
  });
}

/** Takes dropped files before anything inside it does. */
export function DropZone(
  { onFiles, children }: { onFiles: Taker; children: ComponentChildren },
): VNode {
  return <div class="stack" onDropCapture={(event) => take(event, onFiles)}>{children}</div>;
}
