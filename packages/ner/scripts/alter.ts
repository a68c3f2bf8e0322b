import type { LabelledSpan } from "@samesense/datasets";
import type { Example } from "./generate.js";

// Ways to make another example of one, with its labels kept true.

const shifted = (spans: LabelledSpan[], by: number) =>
  spans.map(({ type, start, end }) => ({ type, start: start + by, end: end + by }));

export function replaceSpans(example: Example, replace: (span: LabelledSpan) => string): Example {
  let [text, from] = ["", 0];
  const entities = example.entities.map((span) => {
    text += example.text.slice(from, span.start);
    const start = text.length;
    text += replace(span);
    from = span.end;
    return { type: span.type, start, end: text.length };
  });
  return { text: text + example.text.slice(from), entities };
}

/** Puts a name of another type in the place of one entity. Without a type, it is no entity. */
export function recast({ text, entities }: Example, at: number, name: string, type?: string): Example {
  const { start, end } = entities[at];
  const own = type ? [{ type, start, end: start + name.length }] : [];
  return {
    text: text.slice(0, start) + name + text.slice(end),
    entities: [...entities.slice(0, at), ...own, ...shifted(entities.slice(at + 1), start + name.length - end)],
  };
}

export function recase(example: Example, change: (text: string) => string): Example {
  const text = change(example.text);
  return text.length === example.text.length ? { ...example, text } : example;
}

export const join = (first: Example, second: Example): Example => ({
  text: `${first.text} ${second.text}`,
  entities: [...first.entities, ...shifted(second.entities, first.text.length + 1)],
});

/** As typed in haste: without commas, a last full stop, or the apostrophes of contractions. */
export function hurried(example: Example): Example {
  const marks = example.text.matchAll(
    /,(?= )|\.$|(?<=\b(?:i|it|that|you|they|what|\w+n))['’](?=[mst]\b|re\b|ve\b)(?<!\wn.(?=s))/gi,
  );
  const dropped = [...marks]
    .map(({ index }) => index)
    .filter((index) => !example.entities.some(({ start, end }) => start <= index && index < end));
  const moved = (offset: number) => offset - dropped.filter((index) => index < offset).length;
  return {
    text: example.text
      .split("")
      .filter((_, index) => !dropped.includes(index))
      .join(""),
    entities: example.entities.map(({ type, start, end }) => ({ type, start: moved(start), end: moved(end) })),
  };
}

/** Puts `lead` before the first person, as news puts an employer and a job title. */
export function withLead({ text, entities }: Example, lead: Example): Example {
  const at = entities.findIndex(({ type }) => type === "PERSON");
  const { start } = entities[at];
  const before = {
    text: text.slice(0, start) + lead.text,
    entities: [...entities.slice(0, at), ...shifted(lead.entities, start)],
  };
  return join(before, { text: text.slice(start), entities: shifted(entities.slice(at), -start) });
}
