import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, lstat, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const VERSION = "3.5.0";
const PACKAGES = [`opensearch=${VERSION}`, "openjdk=21"];

const KNN_URL = `https://repo.maven.apache.org/maven2/org/opensearch/plugin/opensearch-knn/${VERSION}.0/opensearch-knn-${VERSION}.0.zip`;
const KNN_SHA256 = "99fdf3ac9ef95974e276298b83a58532bf21ba13bd5fd96a4b59465b7e613309";

const run = promisify(execFile);
const homeIn = (prefix: string) => join(prefix, "libexec/opensearch");

/** The folders of OpenSearch and of its Java. */
export interface Installation {
  home: string;
  java: string;
}

/** Installs on first use, which takes about 800 MB. */
export async function installOpenSearch(withKnn: boolean): Promise<Installation> {
  // Not the home folder: root's is closed to `nobody`, who runs the nodes for root.
  const cache = process.env.SAMESENSE_TEST_CACHE || "/var/tmp";
  const prefix = join(cache, `samesense-opensearch-${VERSION}-${process.getuid?.()}`);
  if (!existsSync(prefix)) await installAt(cache, prefix);
  if ((await lstat(prefix)).uid !== process.getuid?.()) {
    throw new Error(`${prefix} belongs to another user. Set SAMESENSE_TEST_CACHE to another folder.`);
  }
  const bare = { home: homeIn(prefix), java: join(prefix, "lib/jvm") };
  const home = withKnn ? `${bare.home}-knn` : bare.home;
  if (!existsSync(home)) await copyWithKnn(bare, home);
  return { ...bare, home };
}

/** conda-forge's build has no plugins, and a node loads all that its home has. So there are two homes, hard-linked. */
async function copyWithKnn({ home, java }: Installation, target: string): Promise<void> {
  const response = await fetch(KNN_URL);
  const bytes = await response.arrayBuffer().then((buffer) => new Uint8Array(buffer));
  if (createHash("sha256").update(bytes).digest("hex") !== KNN_SHA256) {
    throw new Error(`${KNN_URL} did not give the k-NN plugin (HTTP ${response.status}).`);
  }
  const staging = await mkdtemp(`${target}.part-`);
  const [draft, archive] = [join(staging, "home"), join(staging, "knn.zip")];
  try {
    await writeFile(archive, bytes);
    await run("cp", ["-al", home, draft]);
    await run(join(draft, "bin/opensearch-plugin"), ["install", "--batch", pathToFileURL(archive).href], {
      env: { PATH: process.env.PATH, OPENSEARCH_JAVA_HOME: java },
    });
    await rename(draft, target);
  } catch (error) {
    if (!existsSync(target)) throw error;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function installAt(cache: string, prefix: string): Promise<void> {
  await mkdir(cache, { recursive: true });
  // Renamed when whole, so that a broken or simultaneous install is never used.
  const staging = await mkdtemp(`${prefix}.part-`);
  const draft = join(staging, "prefix");
  try {
    const channel = ["--override-channels", "-c", "conda-forge"];
    await run("micromamba", ["create", "-y", "-p", draft, ...channel, ...PACKAGES], {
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
