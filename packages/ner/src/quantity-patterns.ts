import type { EntityType } from "./entity.js";

// Sources of regular expressions over stand-ins (see stand-ins.ts) joined by at most one space. "~" is an optional
// space or hyphen. No unbounded repeat crosses a token, so an attempt at one place takes constant time.
const any = (...forms: string[]) => `(?:${forms.join("|")})`;
const raw = String.raw;

const SMALL = "(?:twenty(?:~one)?|nineteen|ten|one)";
const FIGURE = raw`\.?\d(?:[\d,.?]*\d)?(?: \d[/?]\d\b)?`;
const SPELLED =
  "(?:twenty|nineteen|ten|one|(?:half a |(?:a|one) quarters? (?:of a )?|a few |a couple of |a |several )?hundred)(?:[ -](?:and |point )?(?:twenty|nineteen|ten|one|hundred|a half)\\b){0,12}";
const NUMBER = any(`${FIGURE}(?:~hundred(?: hundred)?| ?k|[mb])?`, SPELLED);
const FEW = any(raw`\d[\d.]*`, SPELLED, "(?:a )?(?:few|couple(?: of)?)|several|(?:half )?an?");
const TO = "(?: ?[-\\x7e] ?| to )";
const NO_PLURAL = raw`(?! [a-z]{3,}s\b)`;

const PRICE = `${FIGURE}(?:~hundred(?: hundred)?| ?[kmb]\\b)?`;
const NATION = raw`(?:swiss|us|u\.s\.|new zealand|hong kong|sri lankan|south african)`;
const CURRENCY = raw`(?:(?:${NATION} )?(?:dollars?|yen|pounds?(?: sterling)?(?! (?:of|in weight|heavier|lighter)\b))|swiss (?:won|marks)|cents?|usd|rs)`;

const ORDINAL = raw`(?:\d\d?th|(?:twenty~)?(?:first|second|fifth))\b`;
/** What cannot be the noun of an ordinal before it, so that "by 14th" is a day and no attempt or floor. */
const NO_NOUN = raw`(?:(?:(?:and|or) )?(?:i|we|you|he|she|it|they|else|then)|please|pls|plz|thanks|so|but|because|if|unless|otherwise|latest)\b`;
const HOUR = raw`(?:1[0-2]|0?[1-9]|one|ten)\b`;
const MINUTES = raw`[0-5]\d(?!\d)`;
const READING = raw`(?:(?:1[0-2]|0?\d)(?:[:.]?${MINUTES}(?::${MINUTES})?)?|(?:one|ten)(?:[ -](?:oh one|twenty(?:~one)?|nineteen|ten))?)`;
const DAY_PART = "(?:morning|night)";
const O_CLOCK = " ?o[' ]?clock";
const HALF_OF_DAY = raw`(?:\.? ?[ap](?: ?\. ?m(?: ?\.)?|m\b)| in the ${DAY_PART}| at night| noon)`;
const CLOCK = raw`(?:[01]?\d|2[0-4]):${MINUTES}(?::${MINUTES}(?:\.\d+)?)?`;
const ZONE = raw`(?: ?utc\b(?:[-+]\d[\d:]*(?! ?[ap]m))?| eastern(?: standard| daylight)? time(?: ?zone)?)?`;
const SHORT_UNIT = "(?:hours?|hrs|minutes?|second)";
const SHORT_DURATION = `${FEW} ${SHORT_UNIT}(?:(?: and)? ${FEW} ${SHORT_UNIT})?`;
const AWAY = "(?:ago|later|early|from now)";

const MONTH = "(?:june|jan|may)(?![a-z])";
const WEEKDAY = raw`mon(?:day)?\b`;
const DAY_FIGURE = raw`(?:3[01]|[12]\d|0?[1-9])(?!\d)`;
const DAY = raw`(?:${ORDINAL}|${DAY_FIGURE}(?![:.]\d| ?(?:%|[ap]\.?m\b)))`;
const DAYS = `${DAY}(?:(?:${TO}| and | until )(?:the )?${DAY})?`;
const MONTH_FIGURE = raw`(?:1[0-2]|0?[1-9])(?!\d)`;
const YEAR = raw`(?:1\d|20)\d\d(?!\d)`;
const ERA = raw`(?:(?:bce?|ad|ce)\b|b\.c\.(?:e\.)?|a\.d\.)`;
const SPELLED_YEAR = `(?:(?:nineteen|twenty)[ -](?:hundred (?:and )?|oh |(?!one))${SMALL}|one hundred(?: (?:and )?${SMALL})?(?= ?(?:[.,;!?]|$)| and\\b))`;
const NEAR = "(?:this next|this past|this|next|last|past)";
const OF_YEAR = raw`(?:(?: ?,)? (?:of |in )?(?:${YEAR}|'\d\d\b|${SPELLED_YEAR}|(?:this|next|last) year)|[-,/]${YEAR}| of [3-9]\d\b${NO_PLURAL})`;
const UNIT = "(?:days?|week(?:end)?|month|quarters?|year|century)";
const SEASON = "(?:winter|fall)";
const HOLIDAY =
  "(?:christmas(?: eve| day| monday)?|new year(?:'?s)? (?:eve|day)|(?:good|black) monday|(?:international |national )?boxing(?:'s?)? day|(?:st\\.?|saint) \\w+(?:'s)? day|eid[ -](?:al|ul)[ -]\\w+)(?: weekend)?";
const DURATION = `${FEW}(?: and a half)? (?:business )?${UNIT}(?:(?:,| and)? (?:\\d+|${SMALL}) ${UNIT}){0,3}`;

export interface Pattern {
  type: EntityType;
  /** Some token of the text must match this before the pattern is compiled or tried. */
  cue: RegExp;
  source: string;
}

const patterns = (type: EntityType, ...entries: [cue: RegExp, ...forms: string[]][]): Pattern[] =>
  entries.map(([cue, ...forms]) => ({ type, cue, source: any(...forms) }));

const moneyPatterns = () =>
  patterns(
    "MONEY",
    [
      /\$|^(?:usd|rs|re)(?![a-z])/,
      raw`(?:(?:(?:usd?|u\.s\.?|c) ?|[asr])?\$|rs\.?|re\.|usd) ?-?${PRICE}(?:(?:-| to (?=\S+ hundred))${PRICE})?(?:\/-| (?:usd|dollars)\b(?! ?\d))?`,
      raw`${PRICE} ?\$(?!\d)(?! \d[\d,.]*(?![\d,.]| ?\$))`,
    ],
    [
      /(?:^|\dk?)(?:dollars?|yen|pounds?|cents?|usd|rs|marks|swiss)$/,
      `(?:(?:${FIGURE}-)?${NUMBER}(?: of)?~${CURRENCY}|(?:half )?a dollar(?! (?:sign|store|bill|coin|note)))(?:(?: and)? (?:\\d\\d?|${SMALL})(?: cents?|(?= ?(?:[.,!?](?!\\d)|$))))?`,
    ],
  );

const percentPatterns = () =>
  patterns("PERCENT", [
    /%|(?:^|\d|per)(?:cents?|centage|pct)$/,
    raw`(?:(?<![\w%)])[-+])?(?:${FIGURE}-|(?<!from )${FIGURE} to (?=\d))?(?:${FIGURE}|${SPELLED}|half a)~(?:%|per~cent(?:s|age(?: points?)?)?|pct)`,
  ]);

const timePatterns = () =>
  patterns(
    "TIME",
    [
      /(?:^|\d)(?:[ap]?m|morning|night|noon)$|clock$/,
      raw`(?:(?:${CLOCK}|${READING})(?:${TO}| and (?<=between \S+ and ))(?!\S+ in the))?${READING}(?:${O_CLOCK})?${HALF_OF_DAY}${ZONE}`,
      `${HOUR}${O_CLOCK}`,
    ],
    [
      /^(?:past|quarter|minutes?)$/,
      raw`(?:half past|(?:a )?quarter (?:past|to|after)|(?:\d\d?|${SMALL}) (?:minutes? (?:past|to|after)|past)) (?:${HOUR}(?:${O_CLOCK})?${HALF_OF_DAY}?|noon)`,
    ],
    [
      /\d[:h]\d/,
      raw`${CLOCK}(?:${TO}${HOUR}(?= utc))?(?: ?(?:hrs|hours|h|[ap]m)\b|[ap]\b)?${ZONE}|(?:[01]\d|2[0-3])h${MINUTES}`,
    ],
    [
      /^at$/,
      raw`(?<=\bat )(?:[01]\d|2[0-3])\.?${MINUTES} ?(?:hrs|hours)`,
      raw`(?<=\b(?:opens|beginning|end|back|up|home|there|today|monday|week|month|year) at )${READING}(?= ?(?:[.,!?]|$)| (?:on|and|sharp|every|today|tonight)\b)`,
    ],
    [
      /^(?:morning|night|tonight|noon|lunchtime)$/,
      `(?:(?:early|later) )?(?:tonight|this ${DAY_PART}|last night)|noon|lunchtime`,
      `(?:early|later|mid)~(?:in the |at )?${DAY_PART}|(?<=\\bin (?:the )?)morning${NO_PLURAL}`,
    ],
    [
      /^(?:hours?|hrs|minutes?|second)$/,
      `${SHORT_DURATION} ${AWAY}|${NEAR} (?:(?:\\d+|${SMALL}|few) (?:hours|minutes)|hour)`,
    ],
  );

const datePatterns = () =>
  patterns(
    "DATE",
    [
      /(?:^|\d)(?:june|jan|may)(?![a-z])/,
      raw`(?:${DAYS}|twenty~one|nineteen(?! may))(?: day)?(?: of)?~${MONTH}(?:\.?${OF_YEAR}|-\d\d\b|${YEAR})?`,
      raw`(?:${MONTH}${TO})?(?:jan\.|${MONTH}(?:,(?= ${ORDINAL}))?)~(?:the )?(?:${DAYS}(?! ${MONTH})|(?!${SPELLED_YEAR})${SMALL}${NO_PLURAL})${OF_YEAR}?`,
      raw`(?:${DAY_FIGURE}[/.]${MONTH}[/.]\d\d(?:\d\d)?|${YEAR}[-/ ]${MONTH}[-/ ]${DAY_FIGURE})`,
      raw`(?:${NEAR} )?${MONTH}(?:${TO}${MONTH}(?! \d\d?\b))?(?:\.?${OF_YEAR})?`,
    ],
    [
      /\d\d|^\/$/,
      raw`20\d\d( ?)(?:0[1-9]|1[0-2])\1(?:[0-2]\d|3[01])\b`,
      raw`${DAY_FIGURE}\/${DAY_FIGURE} ?- ?${DAY_FIGURE}\/${DAY_FIGURE}(?:\/${YEAR})?|${NEAR} ${MONTH_FIGURE}\/${DAY_FIGURE}`,
      raw`${YEAR}[-/.]${MONTH_FIGURE}[-/.]${DAY_FIGURE}(?:t${CLOCK}(?:z|[-+]\d\d:?\d\d)?)?`,
      raw`${DAY_FIGURE}(?:[-/.]${DAY_FIGURE}[-/.]${YEAR}|\/${DAY_FIGURE}\/\d\d\b)`,
      raw`(?<=\b(?:on|by|from|until|since|due|dated|back|before|after|monday,?) )(?!24\/7|1\/[234] )${DAY_FIGURE}(?:\/${DAY_FIGURE}|[-.]\d\d[-.]\d\d\b)(?! of\b)`,
      raw`(?:1\d|20)\d0'?s|(?<=\b(?:the|early|mid)[ -])'?[2-9]0'?s`,
      raw`(?:q[1-4]|h[12])(?:~${YEAR}|${OF_YEAR})|${YEAR}~(?:q[1-4]|h[12])|(?:[fc]y|fiscal year)~\d\d(?:\d\d)?(?:[-/]\d\d)?`,
      raw`\d+ ?${ERA}${NO_PLURAL}|ad \d+|${SEASON}${OF_YEAR}`,
      raw`${MONTH_FIGURE}\/${YEAR}|(?:0[1-9]|1[0-2])-20\d\d|${YEAR}(?:[-/](?:${YEAR}|\d\d\b))?`,
    ],
    [
      /^(?:mon|mondays?|today|christmas|eve|day|eid)$/,
      `(?:${NEAR} (?:week (?:on )?)?)?${WEEKDAY}(?:,? (?:the |(?=\\d))${ORDINAL}| ${DAY_FIGURE}(?:[-./]${DAY_FIGURE})?(?= ?(?:[.,!?](?!\\d| ${MONTH})|$)| (?:at|with|and)\\b)| (?:of )?${NEAR} week| ${DAY_PART}| ?- ?${WEEKDAY})?|mondays`,
      `(?:day (?:after|before) )?today(?: ${DAY_PART})?`,
      `(?:${NEAR} )?${HOLIDAY}${OF_YEAR}?`,
    ],
    [
      /^(?:days?|week(?:end)?|month|quarters?|year|century|millennium)$/,
      `${DURATION} ${AWAY}`,
      `(?<=\\b(?:in|within) )${DURATION}(?! old)`,
      `${NEAR} (?:(?:few|couple of) (?:business )?days|(?!an? )${DURATION}|(?:fiscal )?${UNIT}\\b)|(?:\\d+|${SMALL}) ${NEAR} days`,
      `${UNIT} (?:after next|before last)|(?<=\\bthe )${UNIT} (?:before|after)(?= ?(?:[.,!?]|$))`,
      `(?:${YEAR} |${NEAR} year's )?(?:first|second|[1-4]th) quarter${OF_YEAR}?|week (?!00)\\d\\d?\\b(?: of ${YEAR})?`,
      `${ORDINAL}~(?:century|millennium)(?: ${ERA})?`,
      "(?:(?:beginning|end) of|(?:early|later) in) (?:the )?(?:week(?:end)?|month|quarter|year)|year~(?:end|to~date)",
      `${ORDINAL} (?:day )?of the month`,
    ],
    [
      /^(?:winter|fall|twenties|twenty|nineteen|hundred|fifth|first|\d\d?th|eo[ymw])$/,
      `${NEAR} ${SEASON}|(?<=\\b(?:in|during|until|since) (?:the )?)winter|(?<=\\b(?:the|early|mid)[ -])twenties|eo[ymw]`,
      `(?<=\\b(?:in|since|year) )${SPELLED_YEAR}${NO_PLURAL}`,
      raw`(?<=\b(?:on|by|until|before|after|due|from|since) (?:the |(?=\d)))${ORDINAL}(?= ?(?:[.,!?]|$)| at\b| (?<=\dth )${NO_NOUN}| (?<=(?:on|by|until) the \S+ )(?:and|or)\b)`,
    ],
  );

export const createPatterns = () => [...moneyPatterns(), ...percentPatterns(), ...timePatterns(), ...datePatterns()];

const COUNTED_FROM = "(?:from|after|before|since|(?:starting|beginning)(?: from| on| at)?) ";

/** Words that narrow the date after them, and belong to it: "mid-", "end of", "Monday, the", "two days after". */
const DATE_LEAD = any(
  "(?:early|later|mid)(?: in)?[ -](?:the )?",
  "(?:beginning|end|week|weekend|month) (?:of|starting(?: on)?|ending(?: on)?|commencing) (?:the )?|w/c ",
  `(?:(?:more|less) than )?${DURATION},? ${COUNTED_FROM}(?:the )?`,
  `${WEEKDAY},? (?=${DURATION} (?:from|ago|later))`,
  `(?:${ORDINAL}|last)(?: half| monday|(?: \\d+| ${SMALL}| few)? ${UNIT}) (?:of|in) (?:the )?`,
  `(?:${NEAR} )?${WEEKDAY}\\.?,? (?:the )?(?=\\d\\d?(?:th)?[-/ ](?:of |\\d|${MONTH})|${MONTH}|\\d{4}-)`,
);

export const LEADS = { DATE: DATE_LEAD, TIME: `${SHORT_DURATION} ${COUNTED_FROM}` };

/** Words that leave the date or time before them open, or say how long it lasts. */
export const TAILS = {
  DATE: any(
    "(?:(?: to| until| and(?<=\\bbetween [^,;.]{1,35})) | ?- ?)(?:now|date|(?:the )?(?:present|next date))",
    " (?:or|and) (?:later|early|after|before|greater|above|beyond|onwards?)(?= ?(?:[.,;!?]|$))",
    ` (?<=(?:ago|later|(?:from|after|before) \\w+) )on ${WEEKDAY}`,
  ),
  TIME: ` for ${SHORT_DURATION}`,
};

/** Joins two dates or two times into a range. */
export const RANGE_LINK = `${any(TO, " until ", " and (?<=\\bbetween [^,;.]{1,35})")}(?:the )?`;

/** A token that some pattern can begin with. */
export const FIRST_TOKEN =
  /^(?:\.?\d|(?:q|h|[fc]y|rs|usd|june|jan|may)\d|(?:[-+$'acrsu]|one|ten|nineteen|twenty|twenties|hundred|first|second|fifth|usd|us|rs|re|an|half|quarter|few|couple|several|morning|noon|lunchtime|tonight|today|june|jan|may|mon|mondays?|this|next|last|past|winter|fall|day|week|month|year|early|later|mid|beginning|end|[fc]y|fiscal|ad|christmas|eid|eo[ymw]|st|saint|international|national|weekend|more|less|w|new|good|black|boxing)$)/;

/** A sticky expression. Unless it is a `lead`, it ends where a word or number does. */
export function compile(source: string, isLead = false): RegExp {
  return new RegExp(source.replaceAll("~", "[ -]?") + (isLead ? "" : raw`(?!(?<=\w)\w|(?<=\d)[.,:]\d)`), "y");
}
