import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function folderOf(name: string, dependent: string): string {
  const folders = createRequire(join(dependent, "package.json")).resolve.paths(`${name}/`) ?? [];
  const folder = folders.map((each) => join(each, name)).find((each) => existsSync(each));
  if (!folder) throw new Error(`${name} is not installed.`);
  return realpathSync(folder);
}

/** The licence and notices of every package that a bundle of the workspace in `root` may hold. */
export function licencesBelow(root: string): string {
  const folders = new Set([root]);
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) folders.add(folderOf(name, folder));
  }
  const sections = [...folders].map((folder) => {
    const { name, license } = manifestOf(folder);
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [`## ${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8").trim())].join(
      "\n\n",
    );
  });
  return `${sections.join("\n\n")}\n`;
}
