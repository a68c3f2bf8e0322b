// The set phrases of messages. Each pattern is matched against lower-case words with one space between them.
import { wordSet } from "../words/word.js";

const any = (words: string) =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;
const whole = (...forms: string[]) => new RegExp(`^(?:(?:and|so|ok|okay|well) )?(?:${forms.join("|")})$`);

/** A text has one of these if it has any frame but a list number. The second kind need a sentence of their own. */
export const FRAME_CUES = wordSet(
  `hi hello hey hiya dear greetings morning afternoon evening re fw fwd thanks thank thx cheers regards sincerely wishes
   appreciate appreciated hope sorry apologies please pls plz kindly wrote outlook`,
);
export const CLOSING_CUES = wordSet(
  "best yours forward know sent original confidential privileged intended error mistake printing writing concern day week weekend",
);

export const GREETING = /^(?:hi|hello|hey|hiya|dear|greetings|good (?:morning|afternoon|evening|day))$/;
export const ADDRESSEES = wordSet(
  "team support all there everyone everybody sir sirs madam guys folks friends customer service services care or and again",
);

export const SIGN_OFF = whole(
  "(?:with )?(?:thanks and |(?:kind|best|warm)(?:est)? )?regards",
  "(?:yours )?sincerely(?: yours)?|yours (?:truly|faithfully)|(?:with )?best(?: wishes)?|all the best",
);
const THANKED_FOR =
  any(`you, u, so, very, much, a, lot, again, in, advance, for, your, the, all, any, kind, quick, prompt,
  help, helping, time, support, assistance, attention, patience, understanding, consideration, reply, response, answer,
  reading, contacting, us, me, reaching, out, getting, back, to, looking, into, this, it, and, everyone`);
export const THANKS = whole(`(?:many )?(?:thanks|thank|thx|cheers)(?: ${THANKED_FOR})*`);

const SOON = "(?: (?:soon|asap|urgently|as soon as (?:possible|you can)|at your earliest convenience))?";
export const COURTESY = whole(
  `(?:i |we )?hope (?:that )?(?:you|this|all|everything)(?: ${any("are, 're, is, all, doing, email, message, finds, you, having, had, have, a")})* ${any("well, good, helps, (?:good|great|nice) (?:day|week|weekend)")}`,
  `(?:please|pls|kindly) (?:reply|respond|advise|help(?: me)?|get back to (?:me|us)|let (?:me|us) know)${SOON}`,
  "(?:please )?let (?:me|us) know if you (?:have|need) (?:any(?:thing)?|more|further)(?: (?:else|more|other|further|questions|information|help))*",
  `(?:i |we )?(?:am |are |'m )?look(?:ing)? forward to (?:hearing (?:back )?from you|your (?:reply|response))${SOON}`,
  "(?:any |your )?(?:help|advice|assistance) (?:is|would be|will be)(?: (?:much|greatly|really))? appreciated",
  "(?:i |we )?(?:would |'d )?(?:really )?appreciate (?:it|(?:your|any) (?:help|time|advice|assistance))",
  "(?:sorry|apologies) (?:to (?:bother|trouble) you(?: again)?|for (?:the|any) (?:trouble|inconvenience))",
  "(?:this is (?:my|the) )?(?:second|third|2nd|3rd) time (?:i am |i 'm )?writing(?: to you)?|(?:i am |i 'm )?writing again",
  "have a (?:good|great|nice|lovely) (?:day|evening|week|weekend)|to whom it may concern",
  "sent (?:from|via) (?:my (?:\\w+ )?(?:i?phone|ipad|android|mobile|smartphone|tablet|galaxy|blackberry|device)|(?:outlook|mail|yahoo mail) for \\w+)|get outlook for \\w+",
);

const MESSAGE = "(?:e-?mail|message|communication|transmission)";
export const FOOTER_START = new RegExp(
  `\\bthis ${MESSAGE}\\b.{0,120}\\b(?:confidential|privileged|intended (?:only |solely |exclusively )?for)|if you (?:have )?received this (?:${MESSAGE} )?(?:in error|by mistake)|if you are not the intended recipient|consider the environment before print`,
);
export const FOOTER_WORDS =
  /\b(?:in error|by mistake|sender|addressee|recipients?|virus(?:es)?|liability|unauthori[sz]ed|disclosure|prohibited|(?:views|opinions)\b.*\b(?:author|company|those of)|registered (?:in|office|number))\b/;

/** Tried on the text itself: the line that introduces a quoted reply. */
export const QUOTE_START =
  /^[> ]*(?:On [^\n]{0,200}(?:\n[^\n]{0,100})?\bwrote:|-{2,} ?Original Message ?-{2,})[ \t]*\r?$/m;
export const NUMBERING =
  /(?:[-*•#]+\s+)?(?:(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|\([A-Z]\))\s+(?=\S)|(?:\d{1,3}|[a-z]|[ivx]{2,4}|[IVX]{2,4})\.\s+(?=\p{L})|\d{1,3}(?:\.\d{1,3}){1,4}\.?\s+(?=["“]?\p{Lu}))/uy;
