import { createRequire } from "node:module";

/** The part of wink-nlp's core model that holds tags. `layout` gives each field's integer, mask and shift. */
interface WinkModel {
  lexicon: Uint32Array;
  packing: { size: number; layout: Record<"pos" | "lexemeCID", number[]> };
  features: { lexeme: { list: string[] }; posClusters: { list: Set<number>[] } };
  pos: { list: string[] };
}

export interface WinkEntry {
  /** The usual tag, or "UNK". */
  usual: string;
  allowed: string[];
}

/** wink-nlp's English lexicon, by spelling. Names have their capital. */
export function readWinkLexicon(): Map<string, WinkEntry> {
  const model: WinkModel = createRequire(import.meta.url)("wink-eng-lite-web-model").core();
  const field = (index: number, name: "pos" | "lexemeCID") => {
    const [offset, mask, shift] = model.packing.layout[name];
    return (model.lexicon[index * model.packing.size + offset] & mask) >>> shift;
  };
  const entryAt = (index: number): WinkEntry => ({
    usual: model.pos.list[field(index, "pos")],
    allowed: [...model.features.posClusters.list[field(index, "lexemeCID")]].map((tag) => model.pos.list[tag]),
  });
  return new Map(model.features.lexeme.list.map((word, index) => [word, entryAt(index)]));
}
