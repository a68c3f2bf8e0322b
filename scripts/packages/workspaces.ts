import { outputOf } from "./run.js";

/** A workspace's package.json, with its folder. */
export interface Workspace {
  name: string;
  version: string;
  path: string;
  private?: boolean;
  license?: string;
  bin?: Record<string, string>;
  exports?: object;
  dependencies?: Record<string, string>;
}

export async function publicWorkspaces(): Promise<Workspace[]> {
  const all: Workspace[] = JSON.parse(await outputOf("npm", ["query", ".workspace"]));
  return all.filter((each) => !each.private).sort((a, b) => a.name.localeCompare(b.name));
}

/** The workspaces with these names, which need no scope; all if there are none. */
export function chooseWorkspaces(all: Workspace[], names: readonly string[]): Workspace[] {
  if (names.length === 0) return all;
  return names.map((name) => {
    const found = all.find((each) => each.name === name || each.name === `@samesense/${name}`);
    if (!found) throw new Error(`No publishable workspace is called ${name}.`);
    return found;
  });
}

/** The workspace first, then every other that installing it needs. */
export function withDependencies(workspace: Workspace, all: Workspace[]): Workspace[] {
  const found = new Set([workspace]);
  for (const { name: dependent, dependencies = {} } of found) {
    for (const name of Object.keys(dependencies).filter((each) => each.startsWith("@samesense/"))) {
      const dependency = all.find((each) => each.name === name);
      // Left to npm, the name would be looked for on the registry.
      if (!dependency) throw new Error(`${dependent} depends on ${name}, which is no publishable workspace.`);
      found.add(dependency);
    }
  }
  return [...found];
}
