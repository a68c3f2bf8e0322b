import { assertOptions, assertText, rule } from "@samesense/core";
import {
  assertRecord,
  type Candidate,
  createStages,
  type Hit,
  type IndexOptions,
  MAX_LIMIT,
  type QueryPlan,
  type RetrieveOptions,
  resolveSearchOptions,
  type SearchOptions,
  type SearchRecord,
  type SearchStages,
} from "@samesense/search";
import { Collection } from "./collection.js";
import { documentIdOf, documentOf } from "./documents.js";
import { getDocuments, retrievalOf, searchAll } from "./reading.js";
import { settingsOf } from "./settings.node.js";
import { type Model, Store } from "./store.js";
import type { OpenSearchIndexOptions } from "./types.js";
import { deleteDocuments } from "./writing.js";

type Query = Parameters<SearchStages["planQuery"]>[0];
type IndexModel = Model<SearchRecord> & SearchStages;

function modelOf(options: IndexOptions): IndexModel {
  const stages = createStages(options);
  return {
    ...stages,
    check: assertRecord,
    documentOf(record, name) {
      assertRecord(record, name);
      const { id, text, data } = record;
      return documentOf(name, id, { id, text, data }, stages.passagesOf(text));
    },
  };
}

/** `SearchIndex` on an OpenSearch cluster. The constructor checks its options and sends nothing. */
export class OpenSearchIndex<Data = unknown> extends Collection<SearchRecord<Data>, IndexOptions> {
  readonly #store: Store<SearchRecord<Data>, IndexModel>;

  constructor(options: OpenSearchIndexOptions = {}) {
    const settings = settingsOf(options, "samesense-index", {
      vocabulary: rule.object,
      ignore: rule.listOf(rule.string),
    });
    const { vocabulary, ignore } = options;
    const given = { ...createStages({ vocabulary, ignore }).options, ...(ignore && { ignore: [...ignore] }) };
    const store = new Store<SearchRecord<Data>, IndexModel>(settings, {
      kind: "index",
      noun: "record",
      modelFor: (stored) => modelOf({ ...stored, ...given }),
    });
    super(store);
    this.#store = store;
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

  /** The records closest in meaning to the query, by `rank` and then by id. */
  async search(query: Query, options?: SearchOptions): Promise<Hit<Data>[]> {
    const { candidateCount } = resolveSearchOptions(options);
    return this.#store.use(async ({ model, alias }) => {
      const candidates = await this.#retrieve(alias, model.planQuery(query), candidateCount);
      return model.rerank(query, candidates, options);
    });
  }

  /** The first stage of `search` alone, for those who rank in their own way: by BM25 and then by id. */
  async retrieve(query: Query, options?: RetrieveOptions): Promise<Candidate<Data>[]> {
    assertOptions(options, { limit: rule.integer(1, MAX_LIMIT), expand: rule.boolean });
    const { limit } = resolveSearchOptions({ limit: options?.limit });
    const expand = options?.expand;
    return this.#store.use(({ model, alias }) => this.#retrieve(alias, model.planQuery(query, { expand }), limit));
  }

  async #fetch(id: string, withSource: boolean) {
    assertText(id, "id");
    const [document] = await this.#store.use(({ alias }) =>
      getDocuments(this.#store.connection, alias, [documentIdOf(id)], withSource),
    );
    return document;
  }

  async #retrieve(alias: string, plan: QueryPlan, limit: number): Promise<Candidate<Data>[]> {
    const [{ hits }] = await searchAll(this.#store.connection, alias, [retrievalOf(plan, limit, true)]);
    return hits.hits.map(({ _source: { body, ranges }, _score, inner_hits }) => {
      const best = inner_hits?.passages.hits.hits[0]._nested.offset ?? 0;
      return {
        record: JSON.parse(body),
        passage: { start: ranges[2 * best], end: ranges[2 * best + 1] },
        retrievalScore: _score,
      };
    });
  }
}
