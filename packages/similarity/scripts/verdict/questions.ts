import type { Random, Triple } from "@samesense/datasets";
import { type LabelledPair, SAME } from "./labelled-pair.js";
import type { Labels } from "./learner.js";

/** Ways to open a question. Those of one line ask the same; the lines of one group take the same words after them. */
const OPENINGS = [
  [
    `How do I|How can I|How do you|How can you|How should I|How could I|How would I|How to|How does one|How can one|How do we
     |How can we|How can someone|How can a person|How should one|How I can|How exactly do I|What is the best way to
     |What's the best way to|What are the best ways to|What is a good way to|What are some ways to|What are some good ways to
     |What are the ways to|What is the way to|What is the right way to|What is the most effective way to|What can I do to
     |What should I do to|What should one do to|What do I need to do to|What are the steps to|What are some tips to
     |What is the procedure to|What is the easiest way to|Can you tell me how to|Is there a way to|Is there any way to`,
    "Can I|Can one|Can we|Could I|Can someone|Is it possible to|Am I able to",
    "Should I|Should one|Should we|Is it a good idea to|Is it wise to|Is it advisable to|Is it good to",
    "Why should I|Why should one|Why should we|Why should someone|What are the reasons to",
    "Why do people|Why do some people|Why do so many people|Why do we|What makes people|Why would someone",
    "Why can't I|Why am I unable to|Why am I not able to",
    "When should I|When is the best time to|What is the best time to|When should one|What is the right time to",
    "Where can I|Where do I|Where can one|Where should I|Where can you|What is the best place to",
    "What is it like to|What does it feel like to|How does it feel to|What's it like to",
    "What happens if I|What happens if you|What will happen if I|What would happen if we|What happens when you|What if I",
    "How long does it take to|How much time does it take to|How long will it take to",
    "How much does it cost to|What does it cost to|How much would it cost to",
    "Is it safe to|Is it OK to|Can I safely",
    "Is it hard to|Is it difficult to|How hard is it to|How difficult is it to",
    "Can you|Could you|Can you please",
    "Did you ever|Did you",
    "Did I",
    "Do you",
    "Do I",
  ],
  [
    "What is|What's|What exactly is|What actually is|What is meant by|What do you mean by|What is the meaning of|Can you explain",
    "What causes|What is the cause of|What are the causes of|What is the reason for|What are the main reasons behind",
    "What is the use of|What are the uses of|What is the purpose of|What are some applications of",
    "What are examples of|What are some examples of|What is an example of|What are some good examples of",
    "What do you think of|What do you think about|What is your opinion of|What are your views on|What are your thoughts on",
    "What are the effects of|What is the impact of|What are the consequences of|What will be the effect of",
    "Is there|Is there really|Is there such a thing as",
    "Where is|Where exactly is|Where can I find",
    "How good is",
  ],
  [
    "What is the best|What's the best|Which is the best|Which one is the best|What would be the best|What is a good|What do you think is the best",
    "What is your favourite|Which is your favourite|What's your favorite|What is your most favorite",
    "What is the worst|Which is the worst",
    "What is the cheapest|Which is the cheapest|What is the least expensive",
    "What is the first|Which is the first",
  ],
  [
    "What are some|What are the|What are some of the|Which are the|What are a few|What are|What are the main|What are the various|Can you list some",
    "What are your|What are some of your",
    "Where are the",
  ],
].map((group) => group.map((line) => line.split(/\s*\|/)));

const LONGEST_FIRST = OPENINGS.flatMap((group) =>
  group.flatMap((alike) => alike.map((opening) => ({ opening, alike, group }))),
).sort((x, y) => y.opening.length - x.opening.length);

const FIRST_PERSON: Record<string, Record<string, string>> = {
  you: { I: "you", me: "you", my: "your", myself: "yourself", "I'm": "you're" },
  we: { I: "we", me: "us", my: "our", myself: "ourselves", "I'm": "we're" },
  one: { I: "one", me: "one", my: "their", myself: "oneself", "I'm": "they're" },
};

/** The question under another opening, which asks the same or something else. `undefined` if its own is not listed. */
function reopened(question: string, asksSame: boolean, random: Random): string | undefined {
  const found = LONGEST_FIRST.find(({ opening }) => question.startsWith(`${opening} `));
  if (!found) return undefined;
  const line = asksSame ? found.alike : random.pick(found.group.filter((other) => other !== found.alike));
  // The commonest openings come first, and are drawn most.
  const opening = line[Math.floor(line.length * random.next() ** 1.5)];
  const rest = question.slice(found.opening.length);
  const pronouns = FIRST_PERSON[/\b(?:you|we|one)$/.exec(opening)?.[0] ?? ""];
  return opening + (pronouns ? rest.replace(/\b(?:I'm|I|me|my|myself)\b/g, (word) => pronouns[word]) : rest);
}

const ASIDES = [
  "really",
  "actually",
  "exactly",
  "effectively",
  "properly",
  "successfully",
  "easily",
  "in general",
  "at all",
  "in life",
];
const LEADS = [
  "In your opinion,",
  "According to you,",
  "Does anyone know",
  "Can anyone tell me",
  "I want to know",
  "So",
  "Honestly,",
];

/** As people ask in haste: with a word that adds nothing, an article lost or changed, or one thing for several. */
function careless(text: string, random: Random): string {
  const chance = random.next();
  if (chance < 0.08) return text.replace(/\?$/, ` ${random.pick(ASIDES)}?`);
  if (chance < 0.12) return `${random.pick(LEADS)} ${text[0].toLowerCase()}${text.slice(1)}`;
  if (chance < 0.3) return text.replace(/ an? ([a-z]+[^sxyh ])(?=\?| (?:in|on|for|with|to|from) )/, " $1s");
  return text.replace(/ (?:an?|the|my)(?= )/g, (word) =>
    random.next() < 0.75 ? word : random.pick(["", " the", " a"]),
  );
}

/** Each question beside itself, its rewording and its near miss, under other openings. */
export function reopenings(triples: readonly Triple[], random: Random): LabelledPair[] {
  return triples.flatMap(([text, rewording, nearMiss]) => {
    const vary = (a: string, b: string, asksSame: boolean, labels: Labels): LabelledPair[] => {
      const other = reopened(b, asksSame, random);
      return other === undefined || other === a ? [] : [{ a, b: careless(other, random), labels }];
    };
    const base = reopened(text, true, random) ?? text;
    return [
      ...[text, text, rewording].flatMap((b) => vary(base, b, true, SAME)),
      ...vary(rewording, rewording, true, SAME),
      ...vary(base, text, false, { same: 0 }),
      ...vary(rewording, rewording, false, { same: 0 }),
      ...(/ I .* my /.test(text) ? [{ a: text, b: text.replace(" my ", " your "), labels: { same: 0 } }] : []),
      ...vary(base, nearMiss, true, { same: 0 }),
    ];
  });
}
