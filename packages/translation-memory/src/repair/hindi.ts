import { findEntities, nameGender } from "@samesense/ner";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Sentence, Token } from "../text/sentence.js";
import type { Draft } from "./draft.js";

type Gender = "male" | "female";

const wordSet = (words: string) => new Set(words.normalize("NFC").split(" "));

/** After one of these the name is not the subject that the verb agrees with. */
const POSTPOSITIONS = wordSet("ने को का की के से में पर तक और या");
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
function agreeing(target: Sentence, subjectEnd: number, to: Gender): [Token, string][] {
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
function genderInMemory(name: Token, lexicon: Lexicon): Gender | undefined {
  let balance = 0;
  for (const { source, target } of lexicon.entry(name)?.examples ?? []) {
    const subject = target.tokens[0];
    if (source.tokens[0].text !== name.text || !subject || /^(?:'s|and)$/.test(source.tokens[1]?.form ?? "")) continue;
    if ((lexicon.entry(name)?.strengths.get(subject.key) ?? 0) < 0.5) continue;
    balance +=
      Math.sign(agreeing(target, subject.end, "female").length) -
      Math.sign(agreeing(target, subject.end, "male").length);
  }
  return balance === 0 ? undefined : balance > 0 ? "male" : "female";
}

/** Endings of Indian given names that men's names hardly have. */
const FEMININE_ENDING = /.(?:ita|ika|iya|ini|anti|[vw]ati|lata|shree|eeta|eena)$/;

function genderOf(subject: Token, query: Sentence, lexicon: Lexicon): Gender | undefined {
  if (subject.form === "he" || subject.form === "she") return subject.form === "he" ? "male" : "female";
  const entity = findEntities(query.plain).find(({ start, end }) => start <= subject.start && subject.start < end);
  if (entity && entity.type !== "PERSON") return undefined;
  return (
    genderInMemory(subject, lexicon) ??
    nameGender(subject.text) ??
    (FEMININE_ENDING.test(subject.form) ? "female" : undefined)
  );
}

const BEFORE_SUBJECT =
  /^(?:does|did|is|was|will|can|has|had|why|where|when|how|what|today|yesterday|now|mr|mrs|ms|dr|[.,])$/;

/** Makes the verb agree when the subject has become another person, of a known gender. */
export function repairHindiGender(draft: Draft, lexicon: Lexicon): void {
  const { query, pair } = draft;
  const [subject, old] = [query, pair.source].map(({ tokens }) =>
    tokens.find(({ form }) => !BEFORE_SUBJECT.test(form)),
  );
  if (!subject || !old || subject.form === old.form) return;
  const edit = draft.edits.find((each) => each.query?.start === subject.start);
  const isPronoun = subject.form === "he" || subject.form === "she";
  const pronoun = isPronoun ? pair.target.tokens.find(({ form }) => /^(?:वह|वो|यह)$/.test(form)) : undefined;
  let subjectEnd = pronoun?.end ?? (isPronoun || edit?.kind === "name" ? edit?.end : undefined);
  if (subjectEnd === undefined) return;
  // A surname may follow, changed or not.
  const surname = query.tokens[query.tokens.indexOf(subject) + 1];
  if (!isPronoun && surname?.isContent && /^\p{Lu}/u.test(surname.text)) {
    subjectEnd = pair.target.tokens.find(({ start }) => start >= (subjectEnd as number))?.end ?? subjectEnd;
  }
  const gender = genderOf(subject, query, lexicon);
  if (!gender) {
    if (agreeing(pair.target, subjectEnd, "male").length + agreeing(pair.target, subjectEnd, "female").length === 0)
      return;
    draft.doubt("agreement", `The verb agrees with its subject, and the gender of "${subject.text}" is not known.`);
    return;
  }
  if (pronoun && /^s?he$/.test(old.form) && agreeing(pair.target, subjectEnd, gender).length > 0)
    draft.markRepaired(subject);
  for (const [{ start, end }, text] of agreeing(pair.target, subjectEnd, gender)) {
    draft.edit({ start, end, text, kind: "agreement", origin: "rule", confidence: 0.85, query: subject, source: old });
  }
}
