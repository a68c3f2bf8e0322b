import {
  assertText,
  dataFile,
  describeValue,
  type Loader,
  lazy,
  memoize,
  readContainer,
  SamesenseError,
} from "@samesense/core";
import { FORMAT, type Meta, type Sections } from "./layout.js";
import { Speller, type Transliteration } from "./speller.js";

const CACHED_WORDS = 2048;
const CACHED_CODES = 64;
/** A rule of thumb: some bearers of any name spell it otherwise. */
const KNOWN_TRUST = 0.7;

export interface Model {
  meta: Meta;
  /** Built on first use. */
  speller: () => Speller;
  knownNames: ReadonlyMap<string, string>;
  /** The result is shared: leave it unchanged. */
  spell: (latin: string) => readonly Transliteration[];
}

/** A known name's spelling comes first, and the others share what confidence is left. */
function withKnown(known: string | undefined, spellings: readonly Transliteration[]): readonly Transliteration[] {
  if (known === undefined) return spellings;
  const others = spellings.map(({ text, confidence }) => ({ text, confidence: (1 - KNOWN_TRUST) * confidence }));
  const own = others.find(({ text }) => text === known)?.confidence ?? 0;
  return [{ text: known, confidence: KNOWN_TRUST + own }, ...others.filter(({ text }) => text !== known)];
}

function openModel(bytes: Uint8Array | ArrayBuffer): Model {
  const { meta, sections } = readContainer<Meta, Sections>(FORMAT, bytes);
  const speller = lazy(() => new Speller(meta, sections));
  const knownNames = new Map(meta.knownNames);
  return {
    meta,
    speller,
    knownNames,
    spell: memoize(CACHED_WORDS, (latin) => withKnown(knownNames.get(latin), speller().spell(latin))),
  };
}

const hindi = dataFile(
  "@samesense/transliterator/data/hindi.bin",
  () => new URL("../data/hindi.bin", import.meta.url),
  openModel,
);
const usersModels = new WeakMap<object, Model>();

/** Fetches the Hindi model. Browsers await it once; Node needs no call. */
export const load: Loader = (options) => hindi.load(options);

/** The language and its script, so that "hi-IN" is "hi" and "hi-Latn" is not. */
const writingOf = lazy(() =>
  memoize(CACHED_CODES, (code) => {
    try {
      // gettext writes hi_IN, and a POSIX locale adds .UTF-8.
      const { language, script } = new Intl.Locale(code.replaceAll("_", "-").split(".")[0]).maximize();
      return `${language}-${script}`;
    } catch {
      return code;
    }
  }),
);

/** Whether the package has a model for this language code, such as "hi" or "hi-IN". Needs no `load`. */
export function supportsLanguage(code: string): boolean {
  assertText(code, "code");
  return writingOf()(code) === "hi-Deva";
}

export function modelFor(language: string | undefined, bytes: Uint8Array | ArrayBuffer | undefined): Model {
  if (bytes) {
    const model = usersModels.get(bytes) ?? openModel(bytes);
    usersModels.set(bytes, model);
    if (language === undefined || writingOf()(language) === writingOf()(model.meta.language)) return model;
    const message = `The model given is for ${describeValue(model.meta.language)}, not ${describeValue(language)}.`;
    throw new SamesenseError("UNSUPPORTED_LANGUAGE", `${message} Give a model for that language.`);
  }
  if (language === undefined)
    throw new SamesenseError("INVALID_OPTION", 'Name the language, as in { language: "hi" }.');
  if (supportsLanguage(language)) return hindi.get();
  const message = `There is no transliteration model for ${describeValue(language)}.`;
  throw new SamesenseError("UNSUPPORTED_LANGUAGE", `${message} Use "hi" (Hindi), or give a model file of your own.`);
}
