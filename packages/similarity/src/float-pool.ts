const BUFFER_BYTES = 16_384;

/** Makes arrays of zeros. A buffer costs more to make than a short array does to fill, so a few arrays share one. */
export function floatPool(length: number): () => Float32Array {
  let buffer = new ArrayBuffer(0);
  let usedBytes = 0;
  return () => {
    if (usedBytes + 4 * length > buffer.byteLength) {
      buffer = new ArrayBuffer(BUFFER_BYTES);
      usedBytes = 0;
    }
    usedBytes += 4 * length;
    return new Float32Array(buffer, usedBytes - 4 * length, length);
  };
}
