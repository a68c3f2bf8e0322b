/** Outside Node, a file cannot be read without waiting. */
export function readNow(_specifier: string, _locate: () => URL): Uint8Array | undefined {
  return undefined;
}
