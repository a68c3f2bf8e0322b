import type { TranslationUnit } from "@samesense/core";
import { EXTRAS, isDoubtful, isMadeUpId, madeUpId, packExtras, plainUnit, writable } from "./extras.js";
import { type CodeWriter, renderUnit } from "./inline-codes.js";
import type { Languages } from "./types.js";
import { attribute, escapeText } from "./xml.js";

const codes = (pair: string, alone: string): CodeWriter => ({
  text: escapeText,
  open: (number) => `<${pair} id="${number}">`,
  close: () => `</${pair}>`,
  alone: (number) => `<${alone} id="${number}"/>`,
});

/** The parts of each unit, escaped. Ids must be unique, and in version 2 name tokens. */
function* parts(units: TranslationUnit[], writer: CodeWriter, idPattern: RegExp) {
  const used = new Set<string>();
  for (const [index, unit] of units.entries()) {
    const own = writable(unit.id ?? "");
    const id = idPattern.test(own) && !used.has(own) && !isMadeUpId(own) ? own : undefined;
    used.add(own);
    const held = { ...plainUnit(unit), id, context: unit.context && writable(unit.context) };
    const [source, target] = renderUnit(held.source, held.target, writer);
    const isMarked = isDoubtful(unit);
    const extras = packExtras(unit, held, isMarked);
    yield {
      isMarked,
      source,
      target,
      id: attribute("id", id ?? madeUpId(index)),
      context: held.context,
      extras: extras && escapeText(extras),
    };
  }
}

export function* writeXliff1(units: TranslationUnit[], { sourceLanguage, targetLanguage }: Required<Languages>) {
  yield `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="memory" datatype="plaintext" source-language="${sourceLanguage}" target-language="${targetLanguage}">
    <body>
`;
  for (const { source, target, id, context, extras, isMarked } of parts(units, codes("g", "x"), /./)) {
    yield `      <trans-unit${id}${attribute("resname", context)} approved="${isMarked ? "no" : "yes"}" xml:space="preserve">
        <source>${source}</source>
        <target state="${isMarked ? "needs-review-translation" : "translated"}">${target}</target>
${extras ? `        <note from="${EXTRAS}">${extras}</note>\n` : ""}      </trans-unit>
`;
  }
  yield "    </body>\n  </file>\n</xliff>\n";
}

export function* writeXliff2(units: TranslationUnit[], { sourceLanguage, targetLanguage }: Required<Languages>) {
  yield `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="${sourceLanguage}" trgLang="${targetLanguage}">
  <file id="memory" xml:space="preserve">
`;
  for (const { source, target, id, context, extras, isMarked } of parts(units, codes("pc", "ph"), /^[\w.:-]+$/)) {
    yield `    <unit${id}${attribute("name", context)}>
${extras ? `      <notes><note category="${EXTRAS}">${extras}</note></notes>\n` : ""}      <segment state="${isMarked ? "initial" : "translated"}">
        <source>${source}</source>
        <target>${target}</target>
      </segment>
    </unit>
`;
  }
  yield "  </file>\n</xliff>\n";
}
