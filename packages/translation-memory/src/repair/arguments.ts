import { isSequential, positionOf, withPosition } from "@samesense/messages";
import type { Sentence, Token } from "../text/sentence.js";
import { byPlace, type Draft } from "./draft.js";

/** The argument that each placeholder takes by its order or number, from 1. Named ones have none. */
export function argumentNumbers({ tokens }: Sentence): Map<Token, number> {
  const numbers = new Map<Token, number>();
  let count = 0;
  for (const token of tokens) {
    const number =
      token.kind !== "placeholder" ? undefined : isSequential(token.text) ? ++count : positionOf(token.text);
    if (number) numbers.set(token, number);
  }
  return numbers;
}

/**
 * "%d" takes the next argument, wherever the words have put it. So the query's are numbered if the translation has them
 * in another order, or if the stored target numbers its own. `kept` pairs the query's with equal ones of the source.
 */
export function numberArguments(draft: Draft, kept: ReadonlyMap<Token, Token>): void {
  const { query, pair } = draft;
  const wanted = [...argumentNumbers(query)].filter(([{ text }]) => isSequential(text));
  if (wanted.length === 0) return;
  const [stored, written] = [argumentNumbers(pair.source), [...argumentNumbers(pair.target)]];
  const places = wanted.flatMap(([token, number]) => {
    const old = kept.get(token);
    const edits = draft.edits.filter((edit) => edit.query?.start === token.start && edit.text.includes(token.text));
    return [
      ...edits.map((edit) => ({ start: edit.start, end: edit.end, text: edit.text, edit, token, number })),
      ...written
        .filter(([own, its]) => old && its === stored.get(old) && draft.isFree(own))
        .map(([{ start, end, text }]) => ({ start, end, text, edit: undefined, token, number })),
    ];
  });
  const isInOrder = places.sort(byPlace).every(({ number }, index) => number > (places[index - 1]?.number ?? 0));
  const isNumbered =
    !isInOrder ||
    (written.some(([{ text }]) => !isSequential(text)) &&
      stored.size > 0 &&
      [...stored.keys()].every(({ text }) => isSequential(text)));
  for (const { start, end, text, edit, token, number } of places) {
    const position = isNumbered ? number : undefined;
    if (edit) edit.text = text.replace(token.text, () => withPosition(token.text, position));
    else if (withPosition(text, position) !== text) {
      draft.edit({
        start,
        end,
        text: withPosition(text, position),
        kind: "placeholder",
        origin: "query",
        confidence: 1,
        query: token,
      });
    }
  }
}
