import type { Entity, EntityType } from "@samesense/ner";
import type { Command } from "commander";
import { examples } from "../help.js";
import { repeated, usageError } from "../input/flags.js";
import { addTextToolOptions, byPassage, runTextTool, type TextToolFlags } from "./text-tool.js";

export function define(command: Command): void {
  command.description(
    "Prints a line for each entity: its text, then PERSON, LOCATION, ORGANIZATION, DATE, TIME, MONEY, PERCENT, " +
      "EMAIL or URL.",
  );
  addTextToolOptions(command)
    .option("--name <name=type>", "a name of your own, which overrides the model; repeatable", repeated)
    .addHelpText(
      "after",
      examples(
        'entities "Priya paid $40 in Leeds on 3 May."',
        'entities notes.txt --name "Blue Kite=ORGANIZATION" --json',
      ),
    )
    .action(run);
}

function nameAndType(value: string): [string, EntityType] {
  const [, name, type] = /^(.+)=(\w+)$/.exec(value) ?? [];
  if (!name) throw usageError(`--name takes a name and its type, as in "${value}=ORGANIZATION".`);
  return [name, type.toUpperCase() as EntityType];
}

async function run(args: string[], flags: TextToolFlags & { name?: string[] }) {
  const options = { names: flags.name && Object.fromEntries(flags.name.map(nameAndType)) };
  const { findEntities } = await import("@samesense/ner");
  await runTextTool<Entity>(args, flags, {
    find: byPassage((text) => findEntities(text, options)),
    fields: ({ type }) => type,
  });
}
