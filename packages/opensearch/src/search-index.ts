import { assertOptions, assertText, rule, SamesenseError } from "@samesense/core";
import {
  assertRecord,
  type Candidate,
  createStages,
  type Hit,
  type IndexOptions,
  MAX_LIMIT,
  type RetrieveOptions,
  resolveSearchOptions,
  type SearchOptions,
  type SearchRecord,
  type SearchStages,
} from "@samesense/search";
import { Collection } from "./collection.js";
import { documentIdOf, documentOf } from "./documents.js";
import { valueTermsOf } from "./filter.js";
import { getDocuments } from "./reading.js";
import { findCandidates, retrieveByWords } from "./retrieval.js";
import { settingsOf } from "./settings.node.js";
import { type Model, Store } from "./store.js";
import type { NeuralEngine, OpenSearchIndexOptions } from "./types.js";
import { deleteDocuments } from "./writing.js";

type Query = Parameters<SearchStages["planQuery"]>[0];
type IndexModel = Model<SearchRecord> & SearchStages;

const OWN_RULES = {
  vocabulary: rule.object,
  ignore: rule.listOf(rule.string),
  neural: {
    expected: "the awaited result of loadNeural(), or false",
    accepts: (value: unknown) => value === false || typeof (value as NeuralEngine | null)?.runSearch === "function",
  },
};

function modelOf(options: IndexOptions, neural: NeuralEngine | undefined): IndexModel {
  const stages = createStages(options, neural?.encoder);
  return {
    ...stages,
    vectors: { name: stages.encoder.name, dimensions: stages.encoder.dimensions },
    run: neural?.run,
    check: assertRecord,
    documentOf(record, name) {
      assertRecord(record, name);
      const { id, text, data, format } = record;
      const passages = stages.passagesOf(text, format);
      return documentOf(name, id, { id, text, data, format }, passages, { values: valueTermsOf(data) });
    },
  };
}

/** `SearchIndex` on an OpenSearch cluster. The constructor checks its options and sends nothing. */
export class OpenSearchIndex<Data = unknown> extends Collection<SearchRecord<Data>, IndexOptions> {
  readonly #store: Store<SearchRecord<Data>, IndexModel>;
  readonly #neural: NeuralEngine | undefined;

  constructor(options: OpenSearchIndexOptions = {}) {
    const settings = settingsOf(options, "samesense-index", OWN_RULES);
    const { vocabulary, ignore, neural } = options;
    const given = { ...createStages({ vocabulary, ignore }).options, ...(ignore && { ignore: [...ignore] }) };
    const store = new Store<SearchRecord<Data>, IndexModel>(settings, {
      kind: "index",
      noun: "record",
      modelFor(stored, location, storedVectors) {
        const model = modelOf({ ...stored, ...given }, neural || undefined);
        const isOwnKind = storedVectors === undefined || storedVectors === model.encoder.name;
        // Not even a rebuild drops a transformer's vectors because an option was forgotten.
        if (isOwnKind || neural !== undefined) return model;
        const message = `${location} holds ${storedVectors} vectors. Use it with --neural, or the neural option. To go back to the built-in ones, rebuild it with --no-neural, or neural: false.`;
        throw new SamesenseError("STALE_INDEX", message);
      },
    });
    super(store);
    this.#store = store;
    this.#neural = neural || undefined;
  }

  async has(id: string): Promise<boolean> {
    return (await this.#fetch(id, false)).found === true;
  }

  async get(id: string): Promise<SearchRecord<Data> | undefined> {
    const { _source } = await this.#fetch(id, true);
    return _source && JSON.parse(_source.body);
  }

  /** Whether there was such a record. */
  async remove(id: string): Promise<boolean> {
    assertText(id, "id");
    return this.#store.use(({ alias }) => deleteDocuments(this.#store.connection, alias, [documentIdOf(id)], true));
  }

  /** The records that best answer the query, by `rank` and then by id. */
  async search(query: Query, options?: SearchOptions): Promise<Hit<Data>[]> {
    const { candidateCount, passages, conditions } = resolveSearchOptions(options);
    const scope = { limit: candidateCount, perRecord: passages, conditions };
    return this.#store.use(async (session) => {
      const { model } = session;
      const document = model.readQuery(query);
      const embed = () => model.embedQuery(document);
      const wanted = { plan: model.planQuery(document), vector: await (this.#neural?.run(embed) ?? embed()) };
      const candidates = await findCandidates<Data>(this.#store.connection, session, wanted, scope);
      const rerank = () => model.rerank(document, candidates, options);
      return this.#neural?.runSearch(rerank) ?? rerank();
    });
  }

  /** A search by words alone, for those who rank in their own way: by BM25 and then by id. */
  async retrieve(query: Query, options?: RetrieveOptions): Promise<Candidate<Data>[]> {
    assertOptions(options, { limit: rule.integer(1, MAX_LIMIT), expand: rule.boolean });
    const { limit } = resolveSearchOptions({ limit: options?.limit });
    const expand = options?.expand;
    return this.#store.use(({ model, alias }) =>
      retrieveByWords<Data>(this.#store.connection, alias, model.planQuery(query, { expand }), limit),
    );
  }

  async #fetch(id: string, withSource: boolean) {
    assertText(id, "id");
    const [document] = await this.#store.use(({ alias }) =>
      getDocuments(this.#store.connection, alias, [documentIdOf(id)], withSource),
    );
    return document;
  }
}
