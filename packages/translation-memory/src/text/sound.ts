import { lazy, memoize } from "@samesense/core";

// Consonants by their place in the Devanagari block, from U+0915. The other Indian scripts share its layout.
const INDIC_CONSONANTS = "kkggnccjjnttttnttttnnpfbbn-rrlllvssss";
const INDIC_H = 0x39;
const ALPHABETS = "бbвvгgдtжjзjкkлlмnнnпpрrсsтtфfхkцsчcшsщsβvγgδtζjθtκkλlμnνnπpρrσsςsτtφfχk";

function indicSound(code: number): string {
  const place = code & 0x7f;
  if (place === 0x01 || place === 0x02) return "n";
  if (place === 0x0b || place === 0x43) return "r";
  return place === INDIC_H ? "" : (INDIC_CONSONANTS[place - 0x15] ?? "");
}

const latinSounds = (word: string) =>
  word
    .replace(/[ts]ion/g, "sn")
    .replace(/ph/g, "f")
    .replace(/c(?=[eiy])/g, "s")
    .replace(/c(?!h)|q/g, "k")
    .replace(/x/g, "ks")
    .replace(/g(?=e)|z/g, "j")
    .replace(/w(?![aeiou])|[aeiouyh]/g, "")
    .replace(/[dmw]/g, (letter) => (letter === "d" ? "t" : letter === "m" ? "n" : "v"));

/** The consonants of a word, in classes so wide that a name has nearly the same ones in any script. */
const skeletons = lazy(() =>
  memoize(20_000, (word) => {
    let sounds = "";
    for (const letter of latinSounds(word.normalize("NFD"))) {
      const code = letter.charCodeAt(0);
      if (code < 0x80) sounds += letter;
      else if (code >= 0x900 && code < 0xd80) sounds += indicSound(code);
      else if (ALPHABETS.includes(letter)) sounds += ALPHABETS[ALPHABETS.indexOf(letter) + 1];
    }
    return sounds.replaceAll("-", "").replace(/(.)\1+/g, "$1");
  }),
);

/** From here up, two words in different scripts are taken for one. */
export const MIN_LIKENESS = 0.7;
const MAX_SOUNDS = 16;
/** Sounds that English spelling does not tell apart. */
const NEAR_SOUNDS = "gjg sjs ckc csc vbv pfp trt";

/** How alike two lower-case words sound, 0 to 1, across the Latin, Cyrillic, Greek and Indian scripts. */
export function soundLikeness(first: string, second: string): number {
  const a = skeletons()(first);
  const b = skeletons()(second);
  const length = Math.max(a.length, b.length);
  if (length === 0 || length > MAX_SOUNDS || Math.abs(a.length - b.length) > length / 3) return 0;
  // One or two consonants agree by chance too often to be sure.
  const certainty = length === 1 ? 0.7 : length === 2 ? 0.85 : 1;
  if (a === b) return certainty;
  if (length === 1) return 0;
  if (a[0] !== b[0] && a.at(-1) !== b.at(-1) && a[1] !== b[1]) return 0;
  const row: number[] = [];
  for (let j = 0; j <= b.length; j++) row.push(j);
  for (let i = 1; i <= a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 1; j <= b.length; j++) {
      const cost = a[i - 1] === b[j - 1] ? 0 : NEAR_SOUNDS.includes(a[i - 1] + b[j - 1]) ? 0.3 : 1;
      const best = Math.min(diagonal + cost, row[j] + 1, row[j - 1] + 1);
      diagonal = row[j];
      row[j] = best;
    }
  }
  return certainty * (1 - row[b.length] / length);
}
