import { scan } from "@samesense/core";

const POSITION = /^%(\d+)\$/;
/** A printf directive that takes the next argument. "%1" and "%NAME" name theirs. */
const SEQUENTIAL = /^%[-+#0',_^]*[\d*]*(?:\.[\d*]*)?(?:(?:hh?|ll?|I64|I32|[Lqjzt])?[diouxXeEfFgGaAcspn@])$/;

export const isSequential = (placeholder: string) => SEQUENTIAL.test(placeholder);
export const isPositional = (placeholder: string) => POSITION.test(placeholder);
export const withPosition = (placeholder: string, position: number) => `%${position}$${placeholder.slice(1)}`;

/** Each placeholder with the argument that it takes, so that "%s %d" is "%2$d %1$s" but not "%d %s". */
export function numbered(placeholders: readonly string[]): string[] {
  let position = 0;
  return placeholders.map((each) => (isSequential(each) ? withPosition(each, ++position) : each));
}

function codesOf(text: string): string[] {
  if (!/[%{$<]/.test(text)) return [];
  const codes = scan(text).filter(({ kind }) => kind === "placeholder" || kind === "tag");
  return codes.map(({ start, end }) => text.slice(start, end)).filter((code) => code !== "%%");
}

function isWellNested(codes: readonly string[]): boolean {
  const nameOf = (tag: string) => /^<\/?([^\s/>]+)/.exec(tag)?.[1];
  const closed = new Set(codes.filter((code) => code.startsWith("</")).map(nameOf));
  const open: (string | undefined)[] = [];
  for (const code of codes) {
    if (!closed.has(nameOf(code)) || code.endsWith("/>")) continue;
    if (!code.startsWith("</")) open.push(nameOf(code));
    else if (open.pop() !== nameOf(code)) return false;
  }
  return open.length === 0;
}

/** Whether a program that fills in the source's placeholders and tags can do the same with the translation's. */
export function hasSamePlaceholders(source: string, translation: string): boolean {
  const [wanted, given] = [codesOf(source), codesOf(translation)];
  if (wanted.length !== given.length) return false;
  const mixesStyles = (codes: string[]) => codes.some(isSequential) && codes.some(isPositional);
  if ((mixesStyles(given) && !mixesStyles(wanted)) || (isWellNested(wanted) && !isWellNested(given))) return false;
  return numbered(wanted).sort().join("\0") === numbered(given).sort().join("\0");
}
