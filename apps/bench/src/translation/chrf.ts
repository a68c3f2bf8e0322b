const MAX_ORDER = 6;
/** Recall counts twice as much as precision. */
const BETA = 2;

function gramsOf(characters: readonly string[], order: number): Map<string, number> {
  const grams = new Map<string, number>();
  for (let end = order; end <= characters.length; end++) {
    const gram = characters.slice(end - order, end).join("");
    grams.set(gram, (grams.get(gram) ?? 0) + 1);
  }
  return grams;
}

const charactersOf = (text: string) => [...text.normalize("NFC").replace(/\s/g, "")];

/** The character n-gram F-score of one sentence (Popović, 2015), 0 to 100, without white space. */
export function chrF(translation: string, reference: string): number {
  const [given, wanted] = [charactersOf(translation), charactersOf(reference)];
  const orders = Math.min(MAX_ORDER, given.length, wanted.length);
  let [precision, recall] = [0, 0];
  for (let order = 1; order <= orders; order++) {
    const available = gramsOf(wanted, order);
    let shared = 0;
    for (const [gram, count] of gramsOf(given, order)) shared += Math.min(count, available.get(gram) ?? 0);
    precision += shared / (given.length - order + 1) / orders;
    recall += shared / (wanted.length - order + 1) / orders;
  }
  return recall === 0 ? 0 : (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}
