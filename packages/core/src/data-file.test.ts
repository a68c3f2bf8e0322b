import { runInNewContext } from "node:vm";
import { describe, expect, it, vi } from "vitest";
import { dataFile, loadAll } from "./index.js";

const SPECIFIER = "@samesense/test/data/test.bin";
const BYTES = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
/** As in a CommonJS bundle, which has no `import.meta.url`. */
const nowhere = () => new URL("test.bin", undefined);
const bundledFile = () => dataFile(SPECIFIER, nowhere, (bytes) => bytes.join(""));

it("reads a file once, on first use", async () => {
  const [locate, open] = [vi.fn(() => new URL(import.meta.url)), vi.fn((bytes) => bytes.length)];
  const file = dataFile(SPECIFIER, locate, open);
  expect(locate).not.toHaveBeenCalled();
  await file.load();
  expect(file.get()).toBeGreaterThan(1000);
  expect(open).toHaveBeenCalledTimes(1);
});

it("finds a moved file by its specifier, or says what to do", () => {
  expect(dataFile("vitest/package.json", nowhere, (bytes) => bytes[0]).get()).toBe("{".charCodeAt(0));
  expect(bundledFile().get).toThrow(/test\.bin\. Reinstall .* load\(\{ read \}\)/);
});

it("adds up the progress of several loads", async () => {
  const onProgress = vi.fn();
  await loadAll([bundledFile().load, bundledFile().load], { read: () => BYTES, onProgress });
  expect(onProgress).toHaveBeenLastCalledWith({ loadedBytes: 16, totalBytes: 16 });
});

describe("read", () => {
  it.each([
    ["a Uint8Array", () => BYTES],
    ["part of a Buffer", () => Buffer.from([0, ...BYTES, 9]).subarray(1, 9)],
    ["a promise of an ArrayBuffer", async () => BYTES.buffer],
    ["another realm's ArrayBuffer", () => runInNewContext("Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8).buffer")],
    ["a Response", async () => new Response(BYTES)],
  ])("may give %s, and is asked once", async (_, give) => {
    const [file, read] = [bundledFile(), vi.fn(give)];
    await Promise.all([file.load({ read }), file.load({ read })]);
    await file.load({ read });
    expect(file.get()).toBe("12345678");
    expect(read.mock.calls).toEqual([[SPECIFIER]]);
  });

  it.each([
    [() => undefined, "undefined is no Uint8Array"],
    [() => "./test.bin", '"./test.bin" is no Uint8Array'],
    [() => Promise.reject(new Error("ENOENT")), "ENOENT"],
    [() => new Response("", { status: 404 }), "HTTP 404"],
    [() => new Response("<html>", { headers: { "content-type": "text/html" } }), "a web page"],
  ])("names the file that failed, and may be tried again (%#)", async (read, reason) => {
    const file = bundledFile();
    await expect(file.load({ read })).rejects.toMatchObject({
      code: "DATA_NOT_LOADED",
      message: expect.stringContaining(`${SPECIFIER} (${reason}`),
    });
    await file.load({ read: () => BYTES });
    expect(file.get()).toBe("12345678");
  });
});
