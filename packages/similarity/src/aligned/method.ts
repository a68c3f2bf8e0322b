import { lazy } from "@samesense/core";
import type { AnalyzedText } from "../analysis/analysis.js";
import { flipped } from "../conflicts/clash.js";
import { type Outcome, type SimilarityMethod, wordlessOutcome } from "../method.js";
import type { Settings } from "../settings.js";
import type { WordMatrix } from "../types.js";
import { judgeInText } from "./align.js";
import { explain } from "./explain.js";
import { Judge } from "./judge.js";
import { type Measurement, measure } from "./measure.js";
import { alignedModel } from "./model.js";

export const defaultJudge = lazy(() => new Judge(alignedModel.get()));

/** Always measured in one order, so that ties fall the same way and the score is exactly symmetric. */
function measureInOrder(a: AnalyzedText, b: AnalyzedText, settings: Settings): Measurement {
  if (a.text <= b.text) return measure(a, b, defaultJudge(), settings);
  const reversed = measure(b, a, defaultJudge(), settings);
  const clashes = reversed.clashes.map(flipped).sort((x, y) => x.a[0] - y.a[0]);
  return { ...reversed, a: reversed.b, b: reversed.a, clashes };
}

const hasWords = ({ words }: AnalyzedText) => words.some(({ text }) => /[\p{L}\p{N}]/u.test(text));

function matrixOf(a: AnalyzedText, b: AnalyzedText, settings: Settings): WordMatrix {
  return {
    rows: a.words.map((_, index) => a.span(index)),
    columns: b.words.map((_, index) => b.span(index)),
    scores: a.words.map((x) => b.words.map((y) => judgeInText(x, y, defaultJudge(), settings).score)),
  };
}

export const aligned: SimilarityMethod = {
  score(a, b, settings) {
    return hasWords(a) && hasWords(b) ? measureInOrder(a, b, settings).score : 0;
  },

  compare(textA, textB, settings): Outcome {
    const matrix = () => matrixOf(textA, textB, settings);
    if (!hasWords(textA) || !hasWords(textB)) {
      const contentOf = (text: AnalyzedText) =>
        text.words.flatMap((word, index) => (word.isContent ? [text.span(index)] : []));
      return wordlessOutcome(contentOf(textA), contentOf(textB), matrix);
    }
    const { score, a, b, clashes } = measureInOrder(textA, textB, settings);
    return { score, ...explain(a, b, clashes, defaultJudge().model), matrix };
  },
};
