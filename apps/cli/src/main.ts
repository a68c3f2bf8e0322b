import { readFileSync } from "node:fs";
import { Command } from "commander";
import { examples } from "./help.js";
import { printable, printableLines, withoutCredentials } from "./output/terminal.js";

type Definition = () => Promise<{ define(command: Command): void }>;

/** Only the file of the command that was asked for is loaded, and it loads its language packages only when it runs. */
const COMMANDS: [name: string, summary: string, load: Definition][] = [
  ["compare", "tell whether two texts say the same, or judge a file of pairs", () => import("./commands/compare.js")],
  ["diff", "show what changed in meaning between two files", () => import("./commands/diff.js")],
  ["check", "tell whether an answer says what a reference says", () => import("./commands/check.js")],
  ["words", "score two words by spelling, usage and WordNet", () => import("./commands/words.js")],
  ["segment", "split text into sentences", () => import("./commands/segment.js")],
  ["tokenize", "split text into words and terms, with parts of speech", () => import("./commands/tokenize.js")],
  ["normalize", "give each word's lemma, matching key and value", () => import("./commands/normalize.js")],
  ["entities", "find names, dates, amounts and addresses", () => import("./commands/entities.js")],
  ["index", "save texts as an index to search", () => import("./commands/index.js")],
  ["search", "find texts by meaning, in an index or in files", () => import("./commands/search.js")],
  ["dedupe", "group the rows of a table that mean the same", () => import("./commands/dedupe.js")],
  ["match", "give each row of one table its best row of another", () => import("./commands/match.js")],
  ["translate", "translate a text or fill a file from stored translations", () => import("./commands/translate.js")],
  ["memory", "import and export stored translations", () => import("./commands/memory.js")],
  ["rebuild", "rebuild an index or memory in an OpenSearch cluster", () => import("./commands/rebuild.js")],
  ["transliterate", "write names in Devanagari", () => import("./commands/transliterate.js")],
  ["serve", "serve an HTTP API, the demo, and a memory for Weblate", () => import("./commands/serve.js")],
  ["train", "train a SOC-PMI model on your own texts", () => import("./commands/train.js")],
];

const asked = process.argv.slice(2).find((argument) => argument !== "help" && !argument.startsWith("-"));
/** These two exit with 1 to say no, so an error must not. */
const errorStatus = asked === "diff" || asked === "check" ? 2 : 1;

function fail(error: unknown): void {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  process.stderr.write(
    `error: ${withoutCredentials(process.env.SAMESENSE_DEBUG ? printableLines(stack ?? message) : printable(message))}\n`,
  );
  process.exit(errorStatus);
}

/** An "option" with a space in it was meant as a text. */
const withHint = (message: string) =>
  /^error: unknown option '[^'=]* /.test(message)
    ? `${message}To give a text that starts with a hyphen, put the options first and then "--".\n`
    : message;

// A reader such as `head` closes the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
process.stderr.on("error", () => {});
process.on("uncaughtException", fail);

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const program = new Command("samesense")
  .description("Tells whether English texts say the same, and shows why. Works offline.")
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode && errorStatus))
  .configureOutput({ outputError: (message, write) => write(printableLines(withoutCredentials(withHint(message)))) })
  .addHelpText(
    "after",
    examples(
      'compare "The soup contains nuts" "There are no nuts in the soup"',
      "diff terms-old.txt terms-new.txt",
      'search "I forgot my password" faq.csv',
      'translate "Raj goes to school" --memory en-hi.tmx',
      "help compare",
    ),
  );

for (const [name, summary, load] of COMMANDS) {
  const command = program.command(name).summary(summary).showHelpAfterError(`Run "samesense help ${name}" for usage.`);
  if (name === asked) (await load()).define(command);
}
await program.parseAsync().catch(fail);
