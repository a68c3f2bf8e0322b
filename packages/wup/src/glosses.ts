import { type Loader, SamesenseError } from "@samesense/core";
import { loadGlosses as loadUncopied } from "@samesense/wordnet/graph";

/** @deprecated Import it from `@samesense/wup/glosses`, without which Vite leaves the glosses out of a build. */
export const loadGlosses: Loader = (options) =>
  loadUncopied(options).catch((cause) => {
    if (options?.read || cause.code !== "DATA_NOT_LOADED") throw cause;
    const message = `${cause.message} With Vite, import loadGlosses from "@samesense/wup/glosses".`;
    throw new SamesenseError("DATA_NOT_LOADED", message, { cause });
  });
