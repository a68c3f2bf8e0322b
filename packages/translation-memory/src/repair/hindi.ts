import { strengthIn } from "../lexicon/entry.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Sentence, Token } from "../text/sentence.js";

export type Gender = "male" | "female";

const wordSet = (words: string) => new Set(words.normalize("NFC").split(" "));

/** After one of these the name is not the subject that the verb agrees with. */
const POSTPOSITIONS = wordSet("ने को का की के से में पर तक और या");
export const isPostposition = (word: string) => POSTPOSITIONS.has(word);
/** A new clause has its own subject. */
const CLAUSE_STARTS = wordSet("कि और लेकिन पर मगर परंतु क्योंकि तो जब जो अगर या इसलिए");
const UNINFLECTED = wordSet("है हैं हो नहीं न भी ही");
const IRREGULAR = [
  ["था", "थी"],
  ["गया", "गई"],
  ["गया", "गयी"],
  ["आया", "आई"],
  ["आया", "आयी"],
  ["हुआ", "हुई"],
  ["रोया", "रोई"],
  ["सोया", "सोई"],
  ["पाया", "पाई"],
  ["लाया", "लाई"],
  ["मुस्कुराया", "मुस्कुराई"],
  ["चिल्लाया", "चिल्लाई"],
];
/** Participles and adjectives that end in -ā for a man and -ī for a woman. Nouns do too, so they must be listed. */
const STEMS = wordSet(
  "रह चुक सक लग मिल चल बैठ उठ गिर पहुँच पहुंच लौट भाग दौड़ हँस हंस बोल मर बन निकल रुक ठहर जाग डर थक भूल समझ जीत हार पड़ खड़ लेट बच " +
    "वाल अच्छ बुर बड़ छोट लंब लम्ब मोट पतल दुबल भूख प्यास अकेल बूढ़ गोर काल सच्च झूठ अंध बहर प्यार कैस",
);

function inflect(word: string, to: Gender): string | undefined {
  const [from, into] = to === "female" ? ["ा", "ी"] : ["ी", "ा"];
  const irregular = IRREGULAR.find((forms) => forms[to === "female" ? 0 : 1] === word);
  if (irregular) return irregular[to === "female" ? 1 : 0];
  if (!word.endsWith(from)) return undefined;
  const stem = word.slice(0, -1);
  const isHabitual = /[^्]त$/.test(stem) && !NOUNS.has(word);
  return isHabitual || /[ेए]ग$|^होग$/.test(stem) || STEMS.has(stem) ? stem + into : undefined;
}

const NOUNS = wordSet("पिता माता नेता अभिनेता पता विजेता विक्रेता निर्माता संवाददाता पोता पोती नाती गुजराती युवती गर्भवती");

/** The words that end the subject's clause and agree with it, each in its other form. */
export function agreeing(target: Sentence, subjectEnd: number, to: Gender): [Token, string][] {
  const rest = target.tokens.filter(({ start }) => start >= subjectEnd);
  if (POSTPOSITIONS.has(rest[0]?.form)) return [];
  // "पर" is "on" after a noun, and "but" after a verb.
  const startsClause = ({ form }: Token, i: number) =>
    form === "," ||
    (CLAUSE_STARTS.has(form) && (form === "कि" || /(?:है|हैं|था|थी|गा|गी|या|ई)$/.test(rest[i - 1]?.form ?? "")));
  const end = rest.findIndex(startsClause);
  const changes: [Token, string][] = [];
  for (const token of rest.slice(0, end < 0 ? undefined : end).reverse()) {
    if (UNINFLECTED.has(token.form) || (token.form === "क्या" && changes.length === 0)) continue;
    const changed = inflect(token.text.normalize("NFC"), to);
    if (!changed) break;
    changes.push([token, changed]);
    // Before a main verb, "अच्छा" is the adverb "well".
    if (/(?:त|[ेए]ग)[ाी]$/.test(changed) && !/^(?:लग|दिख|हो|रह)/.test(changed) && !/^सकत|^चाहत|^करत/.test(changed))
      break;
  }
  return changes;
}

/** What the verbs of the memory's own sentences say of a name that starts them. */
export function genderInMemory(name: Token, lexicon: Lexicon): Gender | undefined {
  let balance = 0;
  for (const { source, target } of lexicon.entry(name)?.examples ?? []) {
    const subject = target.tokens[0];
    if (source.tokens[0].text !== name.text || !subject || /^(?:'s|and)$/.test(source.tokens[1]?.form ?? "")) continue;
    if ((strengthIn(lexicon.entry(name), subject.id) ?? 0) < 0.5) continue;
    balance +=
      Math.sign(agreeing(target, subject.end, "female").length) -
      Math.sign(agreeing(target, subject.end, "male").length);
  }
  return balance === 0 ? undefined : balance > 0 ? "male" : "female";
}
