import wabt from "wabt";

// Nearly all of training goes on these two loops, which run several times faster with SIMD.
const sourceOf = (megabytes: number) => `(module
  (memory (export "memory") ${16 * megabytes})
  (func (export "dot") (param $a i32) (param $b i32) (param $bytes i32) (result f32)
    (local $low v128) (local $high v128) (local $a_at i32) (local $b_at i32)
    (loop $next
      (local.set $bytes (i32.sub (local.get $bytes) (i32.const 32)))
      (local.set $a_at (i32.add (local.get $a) (local.get $bytes)))
      (local.set $b_at (i32.add (local.get $b) (local.get $bytes)))
      (local.set $low (f32x4.add (local.get $low)
        (f32x4.mul (v128.load (local.get $a_at)) (v128.load (local.get $b_at)))))
      (local.set $high (f32x4.add (local.get $high)
        (f32x4.mul (v128.load offset=16 (local.get $a_at)) (v128.load offset=16 (local.get $b_at)))))
      (br_if $next (local.get $bytes)))
    (local.set $low (f32x4.add (local.get $low) (local.get $high)))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $low)) (f32x4.extract_lane 1 (local.get $low)))
      (f32.add (f32x4.extract_lane 2 (local.get $low)) (f32x4.extract_lane 3 (local.get $low)))))
  (func (export "addScaled") (param $to i32) (param $from i32) (param $bytes i32) (param $scale f32)
    (local $scales v128) (local $to_at i32) (local $from_at i32)
    (local.set $scales (f32x4.splat (local.get $scale)))
    (loop $next
      (local.set $bytes (i32.sub (local.get $bytes) (i32.const 32)))
      (local.set $to_at (i32.add (local.get $to) (local.get $bytes)))
      (local.set $from_at (i32.add (local.get $from) (local.get $bytes)))
      (v128.store (local.get $to_at) (f32x4.add (v128.load (local.get $to_at))
        (f32x4.mul (local.get $scales) (v128.load (local.get $from_at)))))
      (v128.store offset=16 (local.get $to_at) (f32x4.add (v128.load offset=16 (local.get $to_at))
        (f32x4.mul (local.get $scales) (v128.load offset=16 (local.get $from_at)))))
      (br_if $next (local.get $bytes)))))`;

/** Addresses and lengths are in bytes, and a length is a positive multiple of 32. */
export interface Simd {
  dot(a: number, b: number, bytes: number): number;
  addScaled(to: number, from: number, bytes: number, scale: number): void;
  /** Zeros that the two can reach, at their `byteOffset`. */
  allocate(length: number): Float32Array;
}

// Node's types leave this global out.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Simd & { memory: { buffer: ArrayBuffer } } } }>;
};

export async function createSimd(megabytes = 4): Promise<Simd> {
  const { buffer } = (await wabt()).parseWat("simd.wat", sourceOf(megabytes)).toBinary({});
  const { dot, addScaled, memory } = (await WebAssembly.instantiate(buffer)).instance.exports;
  let used = 0;
  const allocate = (length: number) => {
    const floats = new Float32Array(memory.buffer, used, length);
    used += floats.byteLength;
    return floats;
  };
  return { dot, addScaled, allocate };
}
