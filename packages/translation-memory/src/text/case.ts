export const isCapitalized = (text: string) => text !== "" && text[0] !== text[0].toLowerCase();

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Leaves "PDF" and "OpenGL" alone. */
export const uncapitalize = (text: string) =>
  /^\p{L}+\p{Lu}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);

export const isAllCapitals = (text: string) => text.length > 1 && !/\p{Ll}/u.test(text);

/** Whether a text is in capitals as a whole. One short word, such as "OK" or "PDF", always is. */
export function isShouted({ tokens }: { tokens: readonly { kind: string; text: string }[] }): boolean {
  const words = tokens.filter(({ kind }) => kind === "word");
  return words.every(({ text }) => !/\p{Ll}/u.test(text)) && (words.length > 1 || words[0]?.text.length > 4);
}
