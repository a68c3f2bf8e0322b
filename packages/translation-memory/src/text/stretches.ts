import { memoize } from "@samesense/core";
import { type Token, tokenOf } from "./sentence.js";

const CACHED_STRETCHES = 60_000;

/** A reader of prose that reads each stretch between two spaces only once, however many texts have it. */
export function byStretches(readStretch: (stretch: string) => Token[]): (prose: string) => Token[] {
  const tokensOf = memoize(CACHED_STRETCHES, (stretch) => readStretch(stretch).slice());
  return (prose) => {
    const tokens: Token[] = [];
    for (let start = 0; start < prose.length; start++) {
      if (prose[start] === " ") continue;
      const space = prose.indexOf(" ", start);
      const end = space < 0 ? prose.length : space;
      const read = tokensOf(prose.slice(start, end));
      for (let at = 0; at < read.length; at++)
        tokens.push(tokenOf(read[at].kind, read[at].text, start + read[at].start, read[at]));
      start = end;
    }
    // A copy has no room to spare, and a memory keeps these lists.
    return tokens.slice();
  };
}
