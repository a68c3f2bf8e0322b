import type { Range, Sentence } from "../text/sentence.js";

// Units teach little of prepositions, since the shortest that have them are labels such as "Zoom in" and "Save as".
// Hindi's are few enough to list.

const USUAL = new Map(
  Object.entries({
    about: "के बारे में",
    above: "के ऊपर",
    after: "के बाद",
    alongside: "के बगल में",
    around: "के आसपास",
    as: "के रूप में",
    at: "पर",
    before: "से पहले",
    behind: "के पीछे",
    below: "के नीचे",
    beside: "के बगल में",
    between: "के बीच",
    by: "के द्वारा",
    during: "के दौरान",
    for: "के लिए",
    from: "से",
    in: "में",
    inside: "के अंदर",
    into: "में",
    near: "के पास",
    of: "का",
    on: "पर",
    outside: "के बाहर",
    through: "के माध्यम से",
    to: "में",
    under: "के अंतर्गत",
    until: "तक",
    with: "के साथ",
    within: "के भीतर",
    without: "के बिना",
  }),
);

const COMPOUND = new Set([...USUAL.values(), "के लिये", "के पहले", "के पश्चात", "की तरह", "की ओर", "द्वारा", "हेतु"]);
const ANY = new RegExp(
  ` (${[...[...COMPOUND].sort((a, b) => b.length - a.length), "को", "की", "के"].join("|")})(?![\\p{L}\\p{M}])`,
  "uy",
);

export const postpositionFor = (preposition: string) => USUAL.get(preposition);

/** The postposition, of one word or several, that follows a place in a Hindi text. */
export function postpositionAfter({ plain }: Sentence, at: number): Range | undefined {
  ANY.lastIndex = at;
  return ANY.test(plain) ? { start: at + 1, end: ANY.lastIndex } : undefined;
}
