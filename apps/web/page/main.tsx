import { type Language, LANGUAGES } from "@naipe/language/facts";
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phrases as ca } from "../phrases/ca.ts";
import { phrases as en } from "../phrases/en.ts";
import { phrases as es } from "../phrases/es.ts";
import type { Assets } from "../site/assets.ts";
import { CheckScreen } from "./check_screen.tsx";
import { ExplainScreen } from "./explain_screen.tsx";
import { currentLink, linkTo, SiteContext, useStored, type Variant, VARIANTS } from "./state.ts";
import { TableScreen } from "./table_screen.tsx";

const PHRASES = { en, es, ca };
const LANGUAGE_NAMES = { en: "English", es: "Español", ca: "Català" };
const SCREENS = ["check", "explain", "table"] as const;

function browserLanguage(): Language {
  return navigator.languages.flatMap((tag) =>
    LANGUAGES.filter((code) => code === tag.split("-")[0])
  )[0] ?? "en";
}

function App({ assets }: { assets: Assets }): VNode {
  const [language, setLanguage] = useStored("language", browserLanguage());
  const [variant, setVariant] = useStored<Variant>("problem", "poker-race");
  const [link, setLink] = useState(currentLink);
  const t = PHRASES[language], screen = SCREENS.find((name) => name === link.screen) ?? "check";

  useEffect(() => addEventListener("hashchange", () => setLink(currentLink())), []);
  useEffect(
    () => setVariant(VARIANTS.find((name) => name === link.fields.get("problem")) ?? variant),
    [link],
  );
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${t.screens[screen]} · naipe`;
  }, [language, screen]);

  return (
    <SiteContext.Provider value={{ language, t, assets }}>
      <header>
        <h1>♠&#xfe0e; naipe</h1>
        <nav>
          {SCREENS.map((name) => (
            <a key={name} href={linkTo(name)} aria-current={name === screen ? "page" : undefined}>
              {t.screens[name]}
            </a>
          ))}
        </nav>
        <select
          aria-label={t.language}
          value={language}
          onChange={({ currentTarget }) => setLanguage(currentTarget.value as Language)}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>{LANGUAGE_NAMES[code]}</option>
          ))}
        </select>
      </header>
      <main>
        {/* It is only hidden, so that its report is still there after a case has been explained. */}
        <div hidden={screen !== "check"}>
          <CheckScreen variant={variant} onVariant={setVariant} />
        </div>
        {screen === "explain" && (
          <ExplainScreen
            key={`${link.fields}`}
            variant={variant}
            onVariant={setVariant}
            linked={link.fields.get("input")}
          />
        )}
        {screen === "table" && <TableScreen key={`${link.fields}`} linked={link.fields} />}
      </main>
      <footer>
        {t.privacy} <a href="licences.txt">{t.licences}</a>
      </footer>
    </SiteContext.Provider>
  );
}

render(<App assets={await (await fetch("assets.json")).json()} />, document.body);
