import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { DEMO_FOLDER, DEMO_MANIFEST, type DemoManifest, modelFolders } from "../src/http/demo-files.js";
import { licencesBelow } from "./licences.js";

const SITE = new URL("../../demo/dist/", import.meta.url);

const filesIn = (folder: URL) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => statSync(new URL(name, folder)).isFile())
    .sort();

const models = Object.entries(modelFolders()).flatMap(([name, root]) =>
  ["data/", "compiled/"]
    .flatMap((folder) => filesIn(new URL(folder, root)).map((file) => folder + file))
    .map((path) => ({ place: { package: name, path }, bytes: readFileSync(new URL(path, root)) })),
);

if (!existsSync(new URL("index.html", SITE))) throw new Error("Build apps/demo first.");
rmSync(DEMO_FOLDER, { recursive: true, force: true });
const manifest: DemoManifest = {};
for (const name of filesIn(SITE)) {
  const content = readFileSync(new URL(name, SITE));
  manifest[name] = models.find(({ bytes }) => bytes.equals(content))?.place ?? null;
  if (!manifest[name]) cpSync(new URL(name, SITE), new URL(name, DEMO_FOLDER));
}
writeFileSync(new URL("licenses.txt", DEMO_FOLDER), licencesBelow(fileURLToPath(new URL("..", SITE))));
manifest["licenses.txt"] = null;
writeFileSync(DEMO_MANIFEST, JSON.stringify(manifest));
