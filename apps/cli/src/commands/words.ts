import type { SharedNeighbour } from "@samesense/soc-pmi";
import type { WupExplanation, WupPos } from "@samesense/wup";
import { type Command, Option } from "commander";
import { examples } from "../help.js";
import { usageError } from "../input/flags.js";
import { modelOption, readModel } from "../input/meaning.js";
import { columns, decimals, indented } from "../output/layout.js";
import { jsonLine, paint, print, printable, printLines } from "../output/terminal.js";

interface WordsFlags {
  pos?: WupPos;
  model?: string;
  json?: boolean;
}

const SHOWN_NEIGHBOURS = 8;

export function define(command: Command): void {
  command
    .description("Scores two words from 0 to 1 by each of the three word measures, with the reasons.")
    .argument("<a>", "a word, or a WordNet sense such as dog.n.01")
    .argument("<b>", "the same")
    .addOption(new Option("--pos <class>", "only these senses").choices(["noun", "verb", "adjective", "adverb"]))
    .addOption(modelOption())
    .option("--json", "print JSON, with null for an unknown word")
    .addHelpText("after", examples("words doctor nurse", "words book reserve --pos verb", "words bank.n.01 shore"))
    .action(run);
}

const scoreLine = (measure: string, score: number | undefined, reason: string) =>
  `${paint("bold", `${measure.padEnd(10)} ${score === undefined ? "-    " : decimals(score)}`)}  ${printable(reason)}`;

const listed = (label: string, items: string[]) => `${label}: ${items.join(", ") || "none"}`;

function senseLines({ a, b, ancestor }: WupExplanation): string[] {
  const rows = [a, b].flatMap(({ name, gloss, path }) => [
    [name, gloss],
    ...(path.length > 1 ? [["", path.join(" > ")]] : []),
  ]);
  return indented(columns(ancestor && a.name !== b.name ? [...rows, [ancestor.name, ancestor.gloss]] : rows));
}

async function run(a: string, b: string, { pos, model: modelPath, json }: WordsFlags) {
  if (a.trim() === "" || b.trim() === "") throw usageError("Give two words; one is empty.");
  const [{ trigrams, trigramSimilarity }, { defaultSocPmi }, { explainWup, wup }] = await Promise.all([
    import("@samesense/trigram"),
    import("@samesense/soc-pmi"),
    import("@samesense/wup"),
  ]);
  const model = modelPath === undefined ? defaultSocPmi() : await readModel(modelPath);
  // The other two measures know words, not senses.
  const words = [a, b].map((word) => word.replace(/\.[nvasr]\.\d+$/, "").toLowerCase());
  const [wordA, wordB] = words;
  const scores = {
    trigram: trigramSimilarity(wordA, wordB),
    socPmi: model.similarity(wordA, wordB),
    wup: wup(a, b, { pos }),
  };
  const gramsB = new Set(trigrams(wordB));
  const sharedTrigrams = [...trigrams(wordA)].filter((gram) => gramsB.has(gram));
  const neighbours: SharedNeighbour[] = model.explain(wordA, wordB)?.slice(0, SHOWN_NEIGHBOURS) ?? [];
  const senses = explainWup(a, b, { pos });
  if (json) {
    return print(
      jsonLine({
        a,
        b,
        trigram: { score: scores.trigram, shared: sharedTrigrams },
        socPmi: scores.socPmi === undefined ? null : { score: scores.socPmi, neighbours },
        wup: scores.wup === undefined ? null : { ...senses, score: scores.wup },
      }),
    );
  }
  const notInModel = words.filter((word) => model.frequency(word) === 0);
  const notInWordNet = [a, b].filter((word) => !explainWup(word, word, { pos }));
  return printLines([
    scoreLine("Trigram", scores.trigram, listed("shared letters", sharedTrigrams)),
    scoreLine(
      "SOC-PMI",
      scores.socPmi,
      notInModel.length > 0
        ? listed("not in the model", notInModel)
        : listed(
            "shared neighbours",
            neighbours.map(({ word }) => word),
          ),
    ),
    scoreLine(
      "Wu-Palmer",
      scores.wup,
      senses
        ? `common ancestor: ${senses.ancestor?.name ?? "none"}`
        : listed(`${pos ? `no ${pos}` : "not"} in WordNet`, notInWordNet),
    ),
    ...(senses ? senseLines(senses) : []),
  ]);
}
