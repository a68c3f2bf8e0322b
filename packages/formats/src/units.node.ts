import { assertOptions, rule } from "@samesense/core";
import { ambiguous } from "./errors.js";
import { readBytes, streamFile } from "./files.node.js";
import { uniqueNames } from "./names.js";
import { needsSourceFile, unitFormatOf } from "./units/formats.js";
import { agrees, languageOfPath } from "./units/languages.js";
import { streamUnits } from "./units/read.js";
import { UNIT_RULES, type UnitFile, type UnitOptions } from "./units/types.js";

export interface UnitFileOptions extends Omit<UnitOptions, "name" | "source" | "sourceName"> {
  /** For i18next: the path of the source language's file. */
  source?: string;
  /** Called with the size of each chunk read, for a progress bar. */
  onBytes?: (count: number) => void;
}

/**
 * Reads translation files in parts, for one memory: ids are unique across them, and the first file that names its
 * target language sets it for the rest.
 */
export async function* streamUnitFiles(
  paths: readonly string[],
  options: UnitFileOptions = {},
): AsyncGenerator<UnitFile & { path: string }> {
  const { name: _name, sourceName: _sourceName, ...rules } = UNIT_RULES;
  assertOptions(options, { ...rules, source: rule.string, onBytes: rule.function });
  const { onBytes, source: sourcePath, ...shared } = options;
  const source = sourcePath === undefined ? undefined : await readBytes(sourcePath);
  const uniqueId = uniqueNames();
  let { targetLanguage } = options;
  for (const path of paths) {
    const name = path === "-" ? undefined : path;
    // An i18next file does not say its language, so it would be taken for whichever is asked for.
    const named = needsSourceFile(unitFormatOf(name)) ? languageOfPath(name, sourcePath) : undefined;
    if (!agrees(named, targetLanguage)) {
      throw ambiguous(
        `${path}: Its path names the language ${named}, not ${targetLanguage}. Leave it out, or rename it.`,
      );
    }
    for await (const part of streamUnits(streamFile(path, onBytes), {
      ...shared,
      name,
      source,
      sourceName: sourcePath,
      targetLanguage,
    })) {
      if (rules.targetLanguage.accepts(part.targetLanguage)) targetLanguage = part.targetLanguage;
      for (const unit of part.units) if (unit.id !== undefined) unit.id = uniqueId(unit.id);
      yield { path, ...part };
    }
  }
}
