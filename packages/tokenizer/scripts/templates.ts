import type { Random } from "@samesense/datasets";

export interface TaggedText {
  text: string;
  words: { start: number; end: number; pos: string }[];
}

// The treebank has few interface strings, captions or short questions. These model-written templates stand in for them.
const VERBS = `save open close print copy paste cut delete remove add insert edit view show hide select clear reset start
  stop play pause record search find replace sort filter export import upload download share send attach move rename
  create update install load reload refresh check test run build format merge split group lock unlock enable disable
  set change choose enter type use display list mark rotate crop scale align restore cancel apply accept sync scan empty
  preview report review manage compare convert link order book schedule track archive block pin draw fill switch repeat`;
const NOUNS = `file folder document page image picture table row column cell list link message contact account password
  name address window tab view menu option setting change comment note bookmark record report form field filter format
  style color font size line text slide chart object shape layer frame group user order item task project update
  download backup copy draft template track video key value result error search print display screen card date label`;
const ADJECTIVES =
  "new recent current previous next last empty hidden blank main local remote invalid full old available";
const PARTICIPLES = "saved deleted found selected changed closed opened updated removed sent created loaded copied set";
const ACTORS = "man woman boy girl dog cat bird horse child person player baby worker chef rider cook train bus plane";
const ACTIONS = `run walk jump play ride sit stand sleep swim dance climb look wait work rest race drive fly land talk
  smile slide roll skate drink leave live fall stop move`;
const DEEDS = `chase cut slice ride play hold kick watch push pull wash paint cook bite catch throw peel carry lift pet
  drive open clean follow hit feed help like need love pour mix brush chop attack face cause make affect control support`;
const THINGS = `ball guitar onion potato bike car box rope stick toy table field road park beach wall fence bed couch
  street hill door fish plant book piano boat floor river bridge rock`;

const TEMPLATES = `
Verb noun
Verb nouns
Verb adjective nouns
Verb adjective noun
Verb noun nouns
Verb the/DET noun
Verb all/DET nouns
Verb noun preposition noun
Verb preposition noun
Verb this/DET noun ?/PUNCT
Verb a/DET adjective noun preposition the/DET noun ./PUNCT
Verb and/CCONJ verb
Verb your/PRON noun to/PART verb the/DET noun ./PUNCT
Verb participle nouns
Could/AUX not/PART verb noun
Failed/VERB to/PART verb adjective nouns
Verbing noun .../PUNCT
Adjective noun
Adjective noun nouns
Topic nouns
Noun not/PART participle
Noun participle
The/DET noun noun is/AUX adjective ./PUNCT
How/ADV do/AUX I/PRON verb my/PRON noun ?/PUNCT
Does/AUX the/DET actor deed things ?/PUNCT
What/PRON deeds things ?/PUNCT
Who/PRON deeds the/DET thing ?/PUNCT
What/PRON does/AUX a/DET actor deed ?/PUNCT
How/ADV to/PART verb nouns
Why/ADV do/AUX actors action ?/PUNCT
Can/AUX a/DET actor action preposition a/DET thing ?/PUNCT
A/DET actor actions preposition the/DET thing ./PUNCT
The/DET look actor actions ./PUNCT
A/DET actor deeds a/DET thing ./PUNCT
The/DET actor deeds the/DET look actor ./PUNCT
Two/NUM actors action preposition a/DET look thing ./PUNCT
Actors deed things ./PUNCT
Actors deed look actor preposition thing
Actors action as/SCONJ actors action
Actor deeds actor preposition thing
Look things did the/DET thing ./PUNCT
Adjective nouns did the/DET noun ./PUNCT
Quality events did the/DET thing ./PUNCT
Name did a/DET thing ./PUNCT
Name did name ./PUNCT
Name gave/VERB name a/DET thing ./PUNCT
Name deeds the/DET thing ./PUNCT
Name is/AUX look ./PUNCT
A/DET actor is/AUX deeding things ./PUNCT
A/DET actor is/AUX actioning ./PUNCT
A/DET look actor actioning preposition a/DET thing ./PUNCT
A/DET actor preposition a/DET look thing deeds the/DET things ./PUNCT
The/DET things preposition the/DET thing are/AUX look ./PUNCT`;

const IRREGULAR_PLURALS: Record<string, string> = { man: "men", woman: "women", child: "children", potato: "potatoes" };
const withS = (word: string) =>
  IRREGULAR_PLURALS[word] ?? `${word.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?:s|x|ch|sh)$/, "$&e")}s`;
const withIng = (verb: string) =>
  `${verb.replace(/e$/, "").replace(/^[^aeiou]+[aeiou]([gmnpt])$/, (stem, last) => (verb.endsWith("e") ? stem : stem + last))}ing`;

const slot = (pos: string, list: string, inflect = (word: string) => word) => ({
  pos,
  words: list.split(/\s+/).map(inflect),
});
const SLOTS: Record<string, { pos: string; words: string[] }> = {
  verb: slot("VERB", VERBS),
  verbing: slot("VERB", VERBS, withIng),
  noun: slot("NOUN", NOUNS),
  nouns: slot("NOUN", NOUNS, withS),
  topic: slot("NOUN", "account page font window image user network table text file system security keyboard privacy"),
  adjective: slot("ADJ", ADJECTIVES),
  participle: slot("VERB", PARTICIPLES),
  preposition: slot("ADP", "in on from with to at into near by"),
  name: slot("PROPN", "Ram Bill Mark Rose Pat Sue Bob Jack Grace Frank Raj Dev Sita Asha Mei Omar Dawn Ray Rob Lily"),
  quality: slot("ADJ", "long short loud heavy sudden sharp early wild fresh dry false poor strong quick rare"),
  events: slot("NOUN", "run walk call move turn look need show find fall hit fly cut break take stand try", withS),
  did: slot(
    "VERB",
    "saw met hit bit found left sold bought took kicked chased helped called paid told lost beat blocked filled crossed",
  ),
  look: slot("ADJ", "young old small big black white brown red little large green wet tall"),
  actor: slot("NOUN", ACTORS),
  actors: slot("NOUN", ACTORS, withS),
  action: slot("VERB", ACTIONS),
  actions: slot("VERB", ACTIONS, withS),
  actioning: slot("VERB", ACTIONS, withIng),
  deed: slot("VERB", DEEDS),
  deeds: slot("VERB", DEEDS, withS),
  deeding: slot("VERB", DEEDS, withIng),
  thing: slot("NOUN", THINGS),
  things: slot("NOUN", THINGS, withS),
};

function fill(template: string, random: Random): TaggedText {
  const sentence: TaggedText = { text: "", words: [] };
  for (const part of template.split(" ")) {
    const [literal, literalTag] = part.split("/");
    const { pos, words } = literalTag ? { pos: literalTag, words: [literal] } : SLOTS[part.toLowerCase()];
    const word = random.pick(words);
    if (sentence.text !== "" && pos !== "PUNCT") sentence.text += " ";
    const start = sentence.text.length;
    sentence.text += start === 0 ? word[0].toUpperCase() + word.slice(1) : word;
    sentence.words.push({ start, end: sentence.text.length, pos });
  }
  return sentence;
}

export function generateSentences(count: number, random: Random): TaggedText[] {
  const templates = TEMPLATES.trim().split("\n");
  return Array.from({ length: count }, () => fill(random.pick(templates), random));
}
