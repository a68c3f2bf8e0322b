/** The end of a help page. Each line is the arguments of one call. */
export const examples = (...calls: string[]) => `\nExamples:\n${calls.map((call) => `  samesense ${call}`).join("\n")}`;
