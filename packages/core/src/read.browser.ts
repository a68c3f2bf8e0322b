/** A browser cannot read a file without waiting. */
export function readNow(_url: URL): Uint8Array | undefined {
  return undefined;
}
