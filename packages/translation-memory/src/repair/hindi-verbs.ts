import { lazy, memoize } from "@samesense/core";

// A Hindi verb is a stem and an ending. Most borrowed verbs are a noun and the stem कर, "do": "लोड करें".

/** A word cut into a verb's stem and the ending that it would have after a consonant. */
export interface Verb {
  stem: string;
  ending: string;
}

/** Each ending after a consonant, and its spellings after a vowel. */
const ENDINGS = new Map([
  ["ें", ["एँ", "एं", "यें", "येँ"]],
  ["ेगा", ["एगा", "येगा"]],
  ["ेगी", ["एगी", "येगी"]],
  ["िए", ["इए", "इये"]],
  ...["ना", "ने", "नी", "ता", "ते", "ती"].map((ending): [string, string[]] => [ending, [ending]]),
  ["ा", ["या"]],
  ["े", ["ए", "ये"]],
  ["ी", ["ई", "यी"]],
]);
export const COMMAND = "ें";
export const DO = "कर";
/** "Do", "give" and "take". */
const IRREGULAR: [word: string, stem: string, ending: string][] = [
  ["किया", DO, "ा"],
  ["किए", DO, "े"],
  ["किये", DO, "े"],
  ["दिया", "दे", "ा"],
  ["दिए", "दे", "े"],
  ["दी", "दे", "ी"],
  ["दें", "दे", COMMAND],
  ["लिया", "ले", "ा"],
  ["लें", "ले", COMMAND],
];
const endsInVowel = (stem: string) => /[\u0904-\u0914\u093e-\u094c]$/.test(stem);

/** How a word would be cut if it were a verb, as nouns have these endings too. */
export const readVerb = (word: string): Verb | undefined => verbs()(word);

const verbs = lazy(() => memoize(10_000, cutVerb));

function cutVerb(word: string): Verb | undefined {
  const irregular = IRREGULAR.find(([form]) => form === word);
  if (irregular) return { stem: irregular[1], ending: irregular[2] };
  if (word === DO) return { stem: DO, ending: "" };
  for (const [ending, afterVowel] of ENDINGS) {
    const spelling = afterVowel.find((each) => word.endsWith(each) && endsInVowel(word.slice(0, -each.length)));
    const stem = word.slice(0, -(spelling ?? ending).length);
    if ((spelling || word.endsWith(ending)) && stem.length > 1) return { stem, ending };
  }
  return undefined;
}

export function writeVerb({ stem, ending }: Verb): string {
  if (stem === DO && ending === "ी") return "की";
  const irregular = IRREGULAR.find((each) => each[1] === stem && each[2] === ending);
  return irregular?.[0] ?? stem + ((endsInVowel(stem) ? ENDINGS.get(ending)?.[0] : undefined) ?? ending);
}

/** "Can" and "is …ing" follow a bare stem. */
export const takesBareStem = (word: string) => /^(?:सक[ािीेत]|रह[ाीे]$|चुक[ाीे]$)/.test(word);
export const isNegation = (word: string) => word === "नहीं" || word === "न" || word === "मत";
