import { lazy, type NumberWord, numberWords } from "@samesense/core";

// The patterns name one word of each kind, which keeps them small enough to compile in a few milliseconds.
// The first word of each group stands in for the rest.
const GROUPS = [
  "k mm",
  "th st nd rd",
  `usd eur gbp inr jpy cny rmb aud cad chf nzd sgd hkd aed sar zar brl mxn krw sek nok dkk pln czk huf thb idr myr pkr
   bdt lkr npr ngn kes egp ils vnd twd qar kwd btc eth kusd musd keur meur mgbp`,
  "us au ca nz hk sg nt mx mex",
  `swiss american canadian australian singapore taiwan british indian pakistani nepalese japanese chinese french
   belgian mexican russian swedish danish norwegian korean egyptian turkish thai saudi uae philippine brazilian german
   deutsche dutch irish italian spanish polish czech kenyan nigerian israeli`,
  "dollar euro rupee",
  `yen euros rupees peso pesos franc francs ruble rubles rouble roubles dinar dinars dirham dirhams rial rials riyal
   riyals shekel shekels shilling shillings lira lire zloty zlotys forint forints guilder guilders pesetas drachmas
   hryvnia hryvnias bitcoin bitcoins buck bucks yuan renminbi baht ringgit rupiah naira taka rand quid krona krone
   kroner kronor reais guineas`,
  "cents pence penny pennies paisa paise",
  "morning afternoon evening",
  "noon midday midnight",
  "lunchtime dinnertime suppertime teatime",
  "utc gmt est edt et cst cdt ct mst mdt pst pdt pt ist bst cet cest jst aest aedt",
  "eastern pacific central mountain local",
  "minute min hr",
  "minutes mins seconds secs",
  "opens open starts begin begins ends close closes meet leave leaves arrive arrives lunch dinner",
  "june january february march april july august september october november december",
  "jan feb mar apr jun jul aug sep sept oct nov dec",
  "monday tuesday wednesday thursday friday saturday sunday",
  "mondays tuesdays wednesdays thursdays fridays saturdays sundays",
  "mon tue tues wed weds thu thur thurs fri sat sun",
  "today tomorrow yesterday tmrw tmr",
  "next coming upcoming previous following current",
  "month fortnight decade workweek",
  "days weeks weekends fortnights months years decades centuries",
  "winter spring summer autumn",
  "christmas easter thanksgiving halloween diwali holi hanukkah ramadan",
  "boxing independence republic labor labour memorial valentine valentines mother mothers father fathers worker workers women veterans presidents",
  "early late earlier",
  "beginning start middle rest remainder",
  "business working",
  "fiscal financial calendar school",
  "until till through thru",
];

/** The patterns tell digits, hours and other small numbers apart, and the ordinals of the quarters from the rest. */
function numberStandIn(word: string, { kind, value, isOrdinal, needsCount }: NumberWord): string {
  if (isOrdinal) return value === 2 || value > 30 || value === 0 ? word : value <= 4 ? "first" : "fifth";
  if (kind === "teen") return value >= 10 && value <= 12 ? "ten" : "nineteen";
  if (kind === "scale") return needsCount && !/^(?:la|cro)/.test(word) ? "k" : "hundred";
  return kind === "unit" ? "one" : kind === "tens" ? "twenty" : word;
}

const standIns = lazy(() => {
  const groups = GROUPS.map((group) => group.split(/\s+/));
  const table = new Map(groups.flatMap((words) => words.map((word) => [word, words[0]])));
  for (const [word, number] of numberWords()) {
    const standIn = numberStandIn(word, number);
    table.set(word, standIn);
    if (standIn === "hundred") table.set(`${word}s`, standIn);
    if (standIn === "twenty") table.set(word.replace(/y$/, "ies"), "twenties");
  }
  return table;
});

/** A folded token as the patterns see it: "3rd" is "3th", and "friday" is "monday". */
export function standInFor(key: string): string {
  if (/^[a-z]+$/.test(key)) return standIns().get(key) ?? key;
  return key
    .replace(/[a-z]+/g, (letters) => standIns().get(letters) ?? letters)
    .replace(/[–—−]/g, "-")
    .replace(/[¢£¥฿₠-₿元円]/g, "$")
    .replace(/[^ -~]/g, "?");
}
