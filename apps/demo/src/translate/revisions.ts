import type { Repair, Suggestion } from "@samesense/translation-memory";
import type { Child } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import { recall, remember } from "../ui/storage.js";
import type { Sentence } from "../worker/translate.js";

interface Revision {
  /** The stored translation that was chosen, of several. */
  target?: string;
  edit?: string;
  /** An edit is kept while a stored translation is looked at. */
  showsEdit?: boolean;
}

type Saved = { spellings: [string, string][]; sentences: [string, Revision][] };

/** The English name of a repair that can be spelt in other ways. */
export const nameOf = (repair: Repair) => (repair.alternatives?.length ? repair.query?.text.trim() : undefined);

const wholeWord = (word: string) =>
  new RegExp(String.raw`(?<![\p{L}\p{M}])${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\p{L}\p{M}])`, "gu");

/** What the visitor has chosen and written for one language: a spelling for each name, and a text for each sentence. */
export function revisionsFor(language: string) {
  const saved = recall<Saved>(`revisions.${language}`);
  const spellings = new Map(saved?.spellings);
  const sentences = new Map(saved?.sentences);

  const of = ({ text }: Sentence): Revision => sentences.get(text) ?? {};
  const save = () => remember(`revisions.${language}`, { spellings: [...spellings], sentences: [...sentences] });
  const spellingOf = (repair: Repair) => spellings.get(nameOf(repair) ?? "") ?? repair.translation.text.trim();

  const suggestionOf = (sentence: Sentence): Suggestion | undefined =>
    sentence.suggestions.find(({ target }) => target === of(sentence).target) ?? sentence.suggestions[0];

  /** A suggestion's text, with each repair in its chosen spelling and wrapped. */
  function respelt({ translation, repairs }: Suggestion, wrap: (text: string, repair: Repair) => Child): Child[] {
    const marks = repairs.map((repair) => ({ ...repair.translation, repair }));
    return markedText(translation, marks, (own, { repair }) =>
      wrap(
        own.replace(own.trim(), () => spellingOf(repair)),
        repair,
      ),
    );
  }

  const plain = (suggestion: Suggestion) => respelt(suggestion, (text) => text).join("");

  function textOf(sentence: Sentence): string {
    const { edit, showsEdit } = of(sentence);
    const suggestion = suggestionOf(sentence);
    return showsEdit ? (edit as string) : suggestion ? plain(suggestion) : sentence.text;
  }

  function revise(sentence: Sentence, change: Revision): void {
    sentences.set(sentence.text, { ...of(sentence), ...change });
    save();
  }

  /** Changes a name everywhere, in edited sentences too. */
  function respell(repair: Repair, spelling: string, all: readonly Sentence[]): void {
    const name = nameOf(repair) as string;
    for (const sentence of all) {
      const { edit } = of(sentence);
      if (edit === undefined || !sentence.text.includes(name)) continue;
      revise(sentence, { edit: edit.replace(wholeWord(spellingOf(repair)), () => spelling) });
    }
    spellings.set(name, spelling);
    save();
  }

  return { of, spellingOf, suggestionOf, respelt, plain, textOf, revise, respell };
}

export type Revisions = ReturnType<typeof revisionsFor>;
