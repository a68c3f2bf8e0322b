import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

interface Range {
  start: number;
  end: number;
}

/** An ICU message that chooses among branches. Others are text with `{name}` placeholders, and need no parser. */
export interface IcuMessage {
  /** What a translator translates. */
  prose: Range[];
  /** Each place where an argument is named. */
  names: Range[];
  /** What the program passes: each argument's name, and for a `select` each "name=value" that it tells apart. */
  arguments: Set<string>;
}

const BRANCHING = /\{\s*[^\s{},]+\s*,\s*(?:plural|select|selectordinal)\s*,/;

export const looksLikeIcu = (text: string) => BRANCHING.test(text);

/** Undefined for a text that is no such message, or is malformed. */
export function parseIcu(text: string): IcuMessage | undefined {
  if (!looksLikeIcu(text)) return undefined;
  const message: IcuMessage = { prose: [], names: [], arguments: new Set() };
  function visit(element: MessageFormatElement): void {
    const [start, end] = [element.location?.start.offset ?? 0, element.location?.end.offset ?? 0];
    if (element.type === TYPE.literal) message.prose.push({ start, end });
    if (element.type === TYPE.literal || element.type === TYPE.pound) return;
    const nameStart = text.indexOf(element.value, start);
    message.names.push({ start: nameStart, end: nameStart + element.value.length });
    message.arguments.add(element.value);
    if (element.type !== TYPE.select && element.type !== TYPE.plural) return;
    for (const [selector, { value }] of Object.entries(element.options)) {
      if (element.type === TYPE.select) message.arguments.add(`${element.value}=${selector}`);
      value.forEach(visit);
    }
  }
  try {
    parse(text, { captureLocation: true, ignoreTag: true, shouldParseSkeletons: false }).forEach(visit);
  } catch {
    return undefined;
  }
  for (const ranges of [message.prose, message.names]) ranges.sort((a, b) => a.start - b.start);
  return message;
}
