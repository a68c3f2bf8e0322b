/** Group 1 is a name, group 2 a position, group 3 the rest. A "%" that starts no directive has none of them. */
const PRINTF =
  /%(?:(?:\(([^()%]*)\)|([1-9]\d*)\$)?([-+ #0'I]*(?:[1-9]\d*|\*(?:\d+\$)?)?(?:\.(?:\d*|\*(?:\d+\$)?))?(?:<\w+>|[hlLqjzZt]{0,2}[a-zA-Z@%])))?/g;

const PRINTF_FLAGS =
  /^(?:c|objc|python|php|perl|javascript|awk|tcl|ruby|lua|java-printf|elisp|gcc-internal|go|d)-format$/;
const WITHOUT_POSITIONS = /^(?:python|lua|go)-format$/;

/** What a format string takes, as "argument:conversion". Undefined if it mixes ways of naming its arguments. */
function printfArguments(text: string, flag: string): string[] | undefined {
  const styles = new Set<string>();
  const taken = new Set<string>();
  let count = 0;
  for (const [directive, name, position, conversion] of text.matchAll(PRINTF)) {
    if (directive === "%%") continue;
    styles.add(name !== undefined ? "named" : position ? "numbered" : "plain");
    // A width of "*" takes an argument of its own, so such a directive must stay just as it is.
    // Other widths and flags are free, but only C has the flag "I", for the locale's own digits.
    const type = conversion?.replace(/^(?:c|objc)-/.test(flag) ? /^[-+ #0'I\d.]+/ : /^[-+ #\d.]+/, "");
    taken.add(`${name ?? position ?? ++count}:${conversion?.includes("*") ? directive : type}`);
  }
  return styles.size > 1 || (styles.has("numbered") && WITHOUT_POSITIONS.test(flag)) ? undefined : [...taken];
}

/** For the other format languages: every directive, and every character that could start or end one. */
const otherArguments = (text: string, flag: string) =>
  text.match(
    /brace|csharp|^java-/.test(flag)
      ? /\{\{|\}\}|\{[^{}]*\}|[{}]/g
      : flag === "sh-format"
        ? /\$\{?\w*\}?/g
        : /[%~]\w*/g,
  ) ?? [];

const isSame = (a: string[], b: string[]) => a.toSorted().join("\0") === b.toSorted().join("\0");

/**
 * Whether `msgfmt --check` accepts `target` for a source with a flag such as "c-format". A plural form that few numbers
 * take (`mayOmit`) can leave out its last arguments, as "one file" does. Where in doubt, the answer is no.
 */
export function fitsFormat(source: string, target: string, flag: string, mayOmit: boolean): boolean {
  const argumentsOf = PRINTF_FLAGS.test(flag) ? printfArguments : otherArguments;
  const [wanted, given] = [argumentsOf(source, flag), argumentsOf(target, flag)];
  if (!wanted || !given) return isSame(source.match(PRINTF) ?? [], target.match(PRINTF) ?? []);
  if (isSame(wanted, given)) return true;
  if (!mayOmit || !given.every((each) => wanted.includes(each))) return false;
  if (!PRINTF_FLAGS.test(flag)) return flag === "python-brace-format" && given.every((each) => each.length > 2);
  const positions = wanted.map((each) => Number.parseInt(each, 10));
  if (positions.every(Number.isNaN)) return true;
  // Python's "%" takes a tuple, of which none may be left over.
  return (
    /^(?:c|objc|php|perl|javascript)-format$/.test(flag) &&
    given.every((each) => Number.parseInt(each, 10) <= given.length)
  );
}
