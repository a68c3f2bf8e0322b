const unsaved = new Set<string>();

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** What this tab has kept under a name. It outlives a reload, and the browser sends it nowhere. */
export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`samesense.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Where storage is full or forbidden, the browser asks before it leaves the page. */
export function remember(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(`samesense.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.add(name);
  }
}
