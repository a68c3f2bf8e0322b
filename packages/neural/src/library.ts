import { SamesenseError } from "@samesense/core";

/** The little that is used of transformers.js. Its own types cannot be named, as it may not be installed. */
export interface Library {
  pipeline(task: "feature-extraction", model: string, options: object): Promise<Pipeline>;
  Tensor: new (type: "int64", data: BigInt64Array, dimensions: number[]) => object;
}

export interface Pipeline {
  tokenizer: { encode(text: string, options?: { add_special_tokens: boolean }): number[] };
  model(inputs: Record<string, object>): Promise<{ last_hidden_state: { data: Float32Array } }>;
  dispose(): Promise<void>;
}

/** Not a literal in the import, so that bundlers leave it alone. */
const LIBRARY = "@huggingface/transformers";
const INSTALL = `npm install --ignore-scripts ${LIBRARY}@4.3.2`;

export const importLibrary = (): Promise<Library> =>
  import(LIBRARY).catch((cause) => {
    const isAbsent = cause.code === "ERR_MODULE_NOT_FOUND" && cause.message.includes(`'${LIBRARY}'`);
    const fault = isAbsent ? "is not installed" : `could not be loaded (${cause.message.split("\n")[0]})`;
    const message = `Neural vectors need transformers.js, which ${fault}. Run "${INSTALL}", with -g if samesense is installed globally.`;
    throw new SamesenseError("UNAVAILABLE", message, { cause });
  });
