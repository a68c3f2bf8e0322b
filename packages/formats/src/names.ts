/** Returns a function that gives each name back, with a number after `separator` if it was given before. */
export function uniqueNames(separator = "#"): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    let count = counts.get(name) ?? 0;
    let unique = name;
    while (counts.has(unique)) unique = `${name}${separator}${++count}`;
    counts.set(name, count);
    counts.set(unique, 1);
    return unique;
  };
}

/** Folds a column's or sheet's name, so that "Sentence 1" is "sentence_1". */
export const foldName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, "");
