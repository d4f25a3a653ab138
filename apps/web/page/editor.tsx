import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceLanguage } from "../site/assets.ts";
import { useSite } from "./site.ts";

const MODES = { c: cpp, cpp, python, javascript };
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.typeName], color: "var(--literal)" },
  { tag: [tags.string, tags.character], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);
/** That of the program's first indented line. */
const INDENT = indentUnit.compute(
  ["doc"],
  ({ doc }) => /^( {2,8}|\t)(?=\S)/m.exec(`${doc}`)?.[0] ?? "    ",
);
const changing = new Compartment();

interface Props {
  /** If anything but typing changes it, the editor starts again, with nothing to undo. */
  source: string;
  language: SourceLanguage;
  error?: { line: number; message: string };
  onChange(source: string): void;
  onRun(): void;
}

export function Editor(props: Props): VNode {
  const shown = useRef({ source: props.source, starts: 0 }).current;
  if (props.source !== shown.source) shown.starts++;
  shown.source = props.source;
  function onChange(source: string): void {
    shown.source = source;
    props.onChange(source);
  }
  return <CodeView key={shown.starts} {...props} onChange={onChange} />;
}

/** Tab is left alone, so that a keyboard can leave it. */
function CodeView(props: Props): VNode {
  const { language, error } = props, { t } = useSite();
  const parent = useRef<HTMLDivElement>(null),
    view = useRef<EditorView | null>(null),
    latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current!,
      doc: latest.current.source,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        INDENT,
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(COLOURS),
        changing.of([]),
        keymap.of([
          { key: "Mod-Enter", run: () => (latest.current.onRun(), true) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.updateListener.of(({ docChanged, state }) =>
          docChanged && latest.current.onChange(`${state.doc}`)
        ),
      ],
    });
    return () => view.current!.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": t.yourProgram,
      tabindex: "0",
    });
    view.current!.dispatch({
      effects: changing.reconfigure([MODES[language](), placeholder(t.pasteHere), attributes]),
    });
  }, [language, t]);

  useLayoutEffect(() => {
    const { state } = view.current!,
      line = error && state.doc.line(Math.min(error.line, state.doc.lines));
    view.current!.dispatch(
      setDiagnostics(
        state,
        line ? [{ from: line.from, to: line.to, severity: "error", message: error.message }] : [],
      ),
      // Whoever is typing keeps their place.
      line && !view.current!.hasFocus
        ? {
          selection: { anchor: line.from },
          effects: EditorView.scrollIntoView(line.from, { y: "center" }),
        }
        : {},
    );
  }, [error?.line, error?.message]);

  return <div ref={parent} />;
}
