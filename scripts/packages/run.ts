import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** One of the repository's development tools. */
export const tool = (name: string) => join(ROOT, "node_modules", ".bin", name);

export interface Ran {
  stdout: string;
  /** What the program printed, if it failed. */
  failure?: string;
}

/** `npm run` hands down settings that point at the checkout, and colour would spoil the output that is compared. */
const INHERITED =
  /^(?:npm_config_(?:local_prefix|workspaces?|include_workspace_root)|NODE_PATH|NODE_OPTIONS|FORCE_COLOR)$/i;

export function run(program: string, args: readonly string[], cwd = ROOT): Promise<Ran> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  return new Promise((resolve) => {
    const child = execFile(program, args, { cwd, env, maxBuffer: 1 << 26, timeout: 600_000 }, (error, stdout, stderr) =>
      resolve({ stdout, failure: error ? stdout + stderr || error.message : undefined }),
    );
    child.stdin?.end();
  });
}

/** No fault if the program succeeded, else one with its output. */
export const faultsOf = (what: string, { failure }: Ran) => (failure ? [`${what} failed:\n${failure}`] : []);

/** The output of a program that the check cannot go on without. */
export async function outputOf(program: string, args: readonly string[]): Promise<string> {
  const { stdout, failure } = await run(program, args);
  if (failure) throw new Error(`${program} ${args[0]} failed:\n${failure}`);
  return stdout;
}
