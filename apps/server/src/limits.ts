export const MAX_BODY_BYTES = 1_000_000;
/** Room for two documents of 100,000 words. */
export const MAX_DIFF_BODY_BYTES = 2_000_000;
/** An amaGama look-up carries its text in the URL. */
export const MAX_HEADER_BYTES = 65_536;
export const MAX_BATCH_ITEMS = 1000;
export const MAX_HITS = 100;
export const MAX_SUGGESTIONS = 50;
export const MAX_DATA_DEPTH = 32;
export const MAX_CONNECTIONS = 1024;
/** How long a client has to send a whole request. */
export const REQUEST_TIMEOUT_MS = 60_000;
/** How long a closing server waits for the requests that it has begun. */
export const CLOSE_GRACE_MS = 10_000;

export const DEFAULT_QUEUE_LIMIT = 256;
export const DEFAULT_TIMEOUT_MS = 30_000;
