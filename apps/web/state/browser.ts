// Ties a store to the browser's storage and address.

import { LANGUAGES } from "@naipe/language/facts";
import type { Examples } from "./examples.ts";
import { possible, type State } from "./fields.ts";
import { linkOf, LONGEST_LINK, patchOfLink } from "./link.ts";
import { Store } from "./store.ts";

/** Marks an address that the page wrote. One that lacks it is a link. */
const OWN_ADDRESS = "naipe";

/** It grows with each link that is followed. */
export let linksFollowed = 0;

export function openStore(examples: Examples, onChange: () => void): Store {
  const storage = browserStorage();
  const store = new Store(defaults(), examples, storage);
  followAddress(store, !storage);
  showAddress(store.state);
  store.onChange = () => {
    showAddress(store.state);
    onChange();
  };
  addEventListener("hashchange", () => followAddress(store));
  addEventListener("storage", (event) => store.onStorage(event));
  return store;
}

function browserStorage(): Storage | undefined {
  try {
    return self.localStorage;
  } catch {
    return undefined; // The user has forbidden it.
  }
}

function defaults(): State {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const [language = "en"] = spoken.flatMap((tag) => LANGUAGES.filter((code) => code === tag));
  return {
    screen: "check",
    language,
    problem: "poker-race",
    "source-language": "cpp",
    example: "",
    rules: "standard",
  };
}

function showAddress(state: State): void {
  const link = linkOf(state);
  const address = link.length < LONGEST_LINK ? link : `#${state.screen}`;
  if (history.state === OWN_ADDRESS && location.hash === address) return;
  try {
    history.replaceState(OWN_ADDRESS, "", address);
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}

/** Back and a reload come to an address of our own, whose fields may be older than the state. */
function followAddress(store: Store, trustsOwn = false): void {
  const [, named, query] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const screen = named || "check";
  const isLink = query && (trustsOwn || history.state !== OWN_ADDRESS);
  if (!isLink) return store.update(possible({ screen }));
  linksFollowed++;
  store.replace(patchOfLink(screen, query, store.state), "outside");
}
