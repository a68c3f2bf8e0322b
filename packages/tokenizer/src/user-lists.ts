import { fold } from "./clitics.js";
import { forEachSentence, type Sentence } from "./sentences.js";
import { type Match, stemsOf, verbBases } from "./terms.js";

/** Prepares a list once, and again only if the caller has changed it. */
function perList<Prepared>(prepare: (list: readonly string[]) => Prepared): (list: readonly string[]) => Prepared {
  const cache = new WeakMap<readonly string[], { items: string[]; prepared: Prepared }>();
  return (list) => {
    const known = cache.get(list);
    if (known?.items.length === list.length && known.items.every((item, i) => item === list[i])) return known.prepared;
    const prepared = prepare(list);
    cache.set(list, { items: [...list], prepared });
    return prepared;
  };
}

export const stopWordSet = perList((list) => new Set(list.map((word) => fold(word).normalize().trim())));

export interface PhraseTree {
  isPhrase: boolean;
  branches: Map<string, PhraseTree>;
}

const keyOf = (text: string) => fold(text).normalize();

export const phraseTree = perList((list) => {
  const root: PhraseTree = { isPhrase: false, branches: new Map() };
  for (const phrase of list) {
    let node = root;
    forEachSentence(phrase, undefined, ({ tokens }) => {
      for (const { text } of tokens) {
        const branch = node.branches.get(keyOf(text)) ?? { isPhrase: false, branches: new Map() };
        node.branches.set(keyOf(text), branch);
        node = branch;
      }
    });
    node.isPhrase = true;
  }
  return root;
});

/** The longest of the user's phrases that starts at `first`, in any case, with its nouns and verbs inflected or not. */
export function matchUserPhrase({ tokens, words }: Sentence, first: number, root: PhraseTree): Match | undefined {
  let nodes = [root];
  let end = 0;
  for (let i = first; i < tokens.length && nodes.length > 0; i++) {
    const key = keyOf(tokens[i].text);
    const stems = tokens[i].pos === "VERB" ? verbBases(key) : [];
    const forms = new Set([
      key,
      ...stemsOf(words[i]),
      ...stems,
      i > first && key.length > 3 ? key.replace(/s$/, "") : key,
    ]);
    nodes = nodes.flatMap(({ branches }) => [...forms].flatMap((form) => branches.get(form) ?? []));
    if (i > first && nodes.some(({ isPhrase }) => isPhrase)) end = i + 1;
  }
  if (end === 0) return undefined;
  const last = tokens[end - 1].pos;
  const isVerb = tokens[first].pos === "VERB" && last !== "NOUN" && last !== "PROPN";
  return { end, pos: isVerb ? "VERB" : /^(?:PROPN|ADJ|ADV|ADP)$/.test(last) ? last : "NOUN" };
}
