export const isCapitalized = (text: string) => text !== "" && text[0] !== text[0].toLowerCase();

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Leaves "PDF" and "OpenGL" alone. */
export const uncapitalize = (text: string) =>
  /^\p{L}+\p{Lu}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);

export const isAllCapitals = (text: string) => text.length > 1 && !/\p{Ll}/u.test(text);
