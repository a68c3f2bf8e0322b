import type { Span } from "@samesense/core";

export const NAME_TYPES = ["PERSON", "LOCATION", "ORGANIZATION"] as const;

/** Every type that an entity can have. */
export const ENTITY_TYPES = Object.freeze([...NAME_TYPES, "DATE", "TIME", "MONEY", "PERCENT", "EMAIL", "URL"] as const);

export type EntityType = (typeof ENTITY_TYPES)[number];

export interface Entity extends Span {
  type: EntityType;
}

/** An entity while it is still counted in tokens. */
export interface Match {
  type: EntityType;
  tokenStart: number;
  tokenEnd: number;
}
