import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Through the package's root, so that these hold from src/ as well as from dist/.
export const DEMO_FOLDER: URL = new URL("../../dist/demo/", import.meta.url);
export const DEMO_MANIFEST: URL = new URL("../../dist/demo.json", import.meta.url);

/** Each file of the site. A model is not copied: it is served from the package that has it already. */
export type DemoManifest = Record<string, { package: string; path: string } | null>;

/** package.json pins these exactly, so their models are the ones that the site was built with. */
export function modelFolders(): Record<string, URL> {
  const require = createRequire(import.meta.url);
  const entries = {
    ner: require.resolve("@samesense/ner"),
    normalizer: require.resolve("@samesense/normalizer"),
    similarity: require.resolve("@samesense/similarity"),
    "soc-pmi": require.resolve("@samesense/soc-pmi"),
    tokenizer: require.resolve("@samesense/tokenizer"),
    transliterator: require.resolve("@samesense/transliterator"),
    vectors: require.resolve("@samesense/vectors"),
    wordnet: require.resolve("@samesense/wordnet"),
  };
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, new URL("..", pathToFileURL(entry))]),
  );
}
