import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, lstat, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

const VERSION = "3.5.0";
const PACKAGES = [`opensearch=${VERSION}`, "openjdk=21"];

export const homeIn = (prefix: string) => join(prefix, "libexec/opensearch");

/** The folder that holds OpenSearch and its Java. They are installed on first use, which takes about 800 MB. */
export async function installOpenSearch(): Promise<string> {
  // Not the home folder: root's is closed to `nobody`, who runs the nodes for root.
  const cache = process.env.SAMESENSE_TEST_CACHE || "/var/tmp";
  const prefix = join(cache, `samesense-opensearch-${VERSION}-${process.getuid?.()}`);
  if (!existsSync(prefix)) await installAt(cache, prefix);
  if ((await lstat(prefix)).uid !== process.getuid?.()) {
    throw new Error(`${prefix} belongs to another user. Set SAMESENSE_TEST_CACHE to another folder.`);
  }
  return prefix;
}

async function installAt(cache: string, prefix: string): Promise<void> {
  await mkdir(cache, { recursive: true });
  // Renamed when whole, so that a broken or simultaneous install is never used.
  const staging = await mkdtemp(`${prefix}.part-`);
  const draft = join(staging, "prefix");
  try {
    const channel = ["--override-channels", "-c", "conda-forge"];
    await promisify(execFile)("micromamba", ["create", "-y", "-p", draft, ...channel, ...PACKAGES], {
      // It writes to the home folder, which a CI user may not have.
      env: { ...process.env, MAMBA_ROOT_PREFIX: join(staging, "root"), HOME: staging },
    });
    await mkdir(join(homeIn(draft), "plugins"), { recursive: true });
    await chmod(draft, 0o755);
    await rename(draft, prefix);
  } catch (error) {
    if (existsSync(prefix)) return;
    const { code, path } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT" || path !== "micromamba") throw error;
    throw new Error(
      "These tests install OpenSearch from conda-forge with micromamba, which is not on the PATH. " +
        "Install it: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
