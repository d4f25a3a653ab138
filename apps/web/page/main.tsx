import { type Language, LANGUAGES } from "@naipe/language/facts";
import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { phrases as ca } from "../phrases/ca.ts";
import { phrases as en } from "../phrases/en.ts";
import { phrases as es } from "../phrases/es.ts";
import type { Assets } from "../site/assets.ts";
import { openStore } from "../state/browser.ts";
import { SCREENS } from "../state/fields.ts";
import type { Store } from "../state/store.ts";
import { CheckScreen } from "./check_screen.tsx";
import { allowDrops } from "./dropping.tsx";
import { ExplainScreen } from "./explain_screen.tsx";
import { ReplacedTexts } from "./replaced.tsx";
import { SiteContext } from "./site.ts";
import { TableScreen } from "./table_screen.tsx";

const PHRASES = { en, es, ca };
const LANGUAGE_NAMES = { en: "English", es: "Español", ca: "Català" };
const VIEWS = { check: CheckScreen, explain: ExplainScreen, table: TableScreen };

function App({ assets, store }: { assets: Assets; store: Store }): VNode {
  const { state, unkept } = store;
  const { language, screen } = state, t = PHRASES[language];
  // A screen that was seen is only hidden, so that its files and results are still there.
  const seen = useRef(new Set<string>()).current.add(screen);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${t.screens[screen]} · naipe`;
  }, [language, screen]);

  return (
    <SiteContext.Provider value={{ store, state, language, t, assets }}>
      <header>
        <h1>♠&#xfe0e; naipe</h1>
        <nav>
          {SCREENS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
              {t.screens[name]}
            </a>
          ))}
        </nav>
        <select
          aria-label={t.language}
          value={language}
          onChange={({ currentTarget }) =>
            store.update({ language: currentTarget.value as Language })}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>{LANGUAGE_NAMES[code]}</option>
          ))}
        </select>
      </header>
      <main class="stack">
        {unkept.size > 0 && <p class="panel finding">{t.notKept}</p>}
        {Object.entries(VIEWS).map(([name, View]) => (
          <div key={name} hidden={name !== screen}>{seen.has(name) && <View />}</div>
        ))}
        <ReplacedTexts />
      </main>
      <footer>
        {t.privacy} <a href="licences.txt">{t.licences}</a>
      </footer>
    </SiteContext.Provider>
  );
}

const assets = await (await fetch("assets.json")).json();
const draw = (): void => render(<App assets={assets} store={store} />, document.body);
const store = openStore(assets.examples, draw);
allowDrops();
draw();
