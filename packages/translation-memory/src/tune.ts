export const T: Record<string, number> = new Proxy({}, { get: () => Number.NaN });
const over: Record<string, number> = ((globalThis as unknown as { TUNE: Record<string, number> }).TUNE ??= {});
export const t = (name: string, value: number) => over[name] ?? value;
