export { ENTITY_TYPES, type Entity, type EntityType } from "./entity.js";
export { type EntityOptions, findEntities, findNames } from "./find-entities.js";
export { isKnownName, nameGender } from "./known-names.js";
export { load, modelChecksum } from "./model.js";
export type { Names } from "./user-names.js";
