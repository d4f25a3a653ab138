// The files that Explain has open. A browser lets go of them at a reload.

import { useEffect, useState } from "preact/hooks";
import { linksFollowed } from "../state/browser.ts";
import { useSite } from "./site.ts";

/** A larger file stays a file, and the box shows only its start. */
const LARGEST_TYPED = 20_000;
const NAMES_KEY = "naipe:open-files";
const OF_ANSWERS = /(?<![a-z])(out(put)?|ans(wers?)?|cor|expected|salida|sortida)(?![a-z])/i;

export interface OpenFiles {
  large?: { file: File; start: string };
  answers?: File;
  /** Why a file that the user expects is not open. */
  notice?: string;
  openInput(file: File): void;
  openAnswers(file: File): void;
  /** Two files are an input and its answers. `openLone` takes one that comes alone. */
  openDropped(files: File[], openLone: (file: File) => void): void;
  closeInput(): void;
  closeAnswers(): void;
}

/** Keeps the names of the open files for this tab, and gives those that it had. */
function swapNames(names: string[]): string[] {
  try {
    const before = JSON.parse(sessionStorage.getItem(NAMES_KEY) ?? "[]");
    sessionStorage.setItem(NAMES_KEY, JSON.stringify(names));
    return before;
  } catch {
    return []; // The page says already that this browser keeps nothing.
  }
}

export function useOpenFiles(): OpenFiles {
  const { t, store, state: { problem } } = useSite();
  const [large, setLarge] = useState<OpenFiles["large"]>();
  const [answers, setAnswers] = useState<File>();
  const [lost, setLost] = useState(() => swapNames([]));
  const [isUnclear, setUnclear] = useState(false);

  useEffect(() => {
    const names = [large?.file.name, answers?.name].flatMap((name) => name ?? []);
    swapNames(names);
    if (names.length > 0) setLost([]);
  }, [large, answers]);
  // A link brings its own input, and a file of answers is for one problem.
  useEffect(() => setLarge(undefined), [linksFollowed]);
  useEffect(() => setAnswers(undefined), [linksFollowed, problem]);

  async function openInput(file: File): Promise<void> {
    const start = await file.slice(0, LARGEST_TYPED).text();
    setLarge(file.size > LARGEST_TYPED ? { file, start } : undefined);
    if (file.size <= LARGEST_TYPED) store.replace({ [`input:${problem}`]: start }, "outside");
  }

  function openDropped(files: File[], openLone: (file: File) => void): void {
    const outputs = files.filter(({ name }) => OF_ANSWERS.test(name));
    const isPair = files.length === 2 && outputs.length === 1;
    setUnclear(files.length > 1 && !isPair);
    if (files.length === 1) openLone(files[0]);
    if (!isPair) return;
    openInput(files.find((file) => file !== outputs[0])!);
    setAnswers(outputs[0]);
  }

  return {
    large,
    answers,
    notice: isUnclear ? t.whichIsInput : lost.length > 0 ? t.closedByReload(lost) : undefined,
    openInput,
    openAnswers: setAnswers,
    openDropped,
    closeInput: () => setLarge(undefined),
    closeAnswers: () => setAnswers(undefined),
  };
}
