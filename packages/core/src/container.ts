import { describeValue, SamesenseError } from "./errors.js";
import { checksum } from "./hash.js";

// Little-endian, with every part padded to 8 bytes so that sections are used in place:
//
//   0 magic | 4 checksum of all after it | 8 format version | 12 header length | 16 JSON header | sections…
const PREFIX_BYTES = 16;

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
type ArrayTypeName = keyof typeof ARRAY_TYPES;

export type Section =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

export interface ContainerFormat {
  /** Four ASCII characters. */
  magic: string;
  /** The version written, and the newest that can be read. */
  version: number;
  /** What the file is, for errors: "SOC-PMI model". */
  name: string;
  /** What to do about a damaged file: "Train it again." */
  remedy: string;
}

export interface Container<Meta, Sections> {
  meta: Meta;
  sections: Sections;
  version: number;
  /** Identifies the content, so it also serves as a model's fingerprint. */
  checksum: number;
}

interface Header<Meta> {
  meta: Meta;
  sections: [name: string, type: ArrayTypeName, length: number][];
}

const padded = (byteCount: number) => Math.ceil(byteCount / 8) * 8;
const checksumOf = (bytes: Uint8Array) =>
  checksum(new Int32Array(bytes.buffer, bytes.byteOffset + 8, (bytes.length - 8) / 4));

export const storedChecksum = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);

/** Packs JSON `meta` and named typed arrays into one checksummed file. */
export function writeContainer<Sections extends { [Name in keyof Sections]: Section }>(
  format: ContainerFormat,
  meta: unknown,
  sections: Sections,
): Uint8Array {
  const arrays = Object.entries<Section>(sections);
  const table = arrays.map(([name, array]) => [name, array[Symbol.toStringTag], array.length]);
  const header = new TextEncoder().encode(JSON.stringify({ meta, sections: table }));
  let offset = PREFIX_BYTES + padded(header.length);
  const bytes = new Uint8Array(arrays.reduce((sum, [, array]) => sum + padded(array.byteLength), offset));
  bytes.set(new TextEncoder().encode(format.magic));
  bytes.set(header, PREFIX_BYTES);
  for (const [, array] of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), offset);
    offset += padded(array.byteLength);
  }
  const view = new DataView(bytes.buffer);
  view.setUint32(8, format.version, true);
  view.setUint32(12, header.length, true);
  view.setUint32(4, checksumOf(bytes), true);
  return bytes;
}

/** Opens a file from `writeContainer`. Sections are views of `source`, not copies. Damage gives `CORRUPT_DATA`. */
export function readContainer<Meta, Sections extends { [Name in keyof Sections]: Section }>(
  format: ContainerFormat,
  source: Uint8Array | ArrayBuffer,
): Container<Meta, Sections> {
  const bytes = alignedBytes(source, format);
  const corrupt = (problem: string, cause?: unknown) =>
    new SamesenseError("CORRUPT_DATA", `${problem} ${format.remedy}`, { cause });
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== format.magic) {
    throw corrupt(`This is not a samesense ${format.name}.`);
  }
  const damaged = `The ${format.name} is cut short or damaged.`;
  if (bytes.length < PREFIX_BYTES || bytes.length % 8 !== 0) throw corrupt(damaged);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const stored = storedChecksum(bytes);
  if (stored !== checksumOf(bytes)) throw corrupt(damaged);
  const version = view.getUint32(8, true);
  if (version > format.version) {
    throw new SamesenseError(
      "UNSUPPORTED_VERSION",
      `The ${format.name} has format version ${version}, and this release reads up to ${format.version}. Upgrade samesense.`,
    );
  }
  try {
    return { ...readBody<Meta, Sections>(bytes, view.getUint32(12, true)), version, checksum: stored };
  } catch (error) {
    throw corrupt(damaged, error);
  }
}

function alignedBytes(source: unknown, format: ContainerFormat): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (source instanceof Uint8Array) return source.byteOffset % 8 === 0 ? source : new Uint8Array(source);
  throw new SamesenseError(
    "INVALID_INPUT",
    `The ${format.name} must be given as a Uint8Array of its bytes, but is ${describeValue(source)}.`,
  );
}

function readBody<Meta, Sections>(bytes: Uint8Array, headerLength: number): { meta: Meta; sections: Sections } {
  const headerBytes = bytes.subarray(PREFIX_BYTES, PREFIX_BYTES + headerLength);
  const header: Header<Meta> = JSON.parse(new TextDecoder().decode(headerBytes));
  let offset = PREFIX_BYTES + padded(headerLength);
  const sections = header.sections.map(([name, type, length]) => {
    const array = new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
    offset += padded(array.byteLength);
    return [name, array];
  });
  if (offset !== bytes.length) throw new RangeError("The sections do not fill the file.");
  return { meta: header.meta, sections: Object.fromEntries(sections) };
}
