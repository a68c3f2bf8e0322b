import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startSite } from "./site.js";

type Site = Awaited<ReturnType<typeof startSite>>;
export type Tab = Awaited<ReturnType<Site["newTab"]>>;

export const MARKUP = '<img src="x.png"> <b>bold</b> &amp; <script>document.title = "run"</script>';

/** Gives each test a fresh tab, and fails it if the page logs an error or asks another origin for anything. */
export function useTab(): Tab {
  const tab = {} as Tab;
  let site: Site;
  beforeAll(async () => {
    site = await startSite();
  });
  beforeEach(async () => {
    Object.assign(tab, await site.newTab());
  });
  afterEach(async () => {
    await tab.context.close();
    expect(tab.errors).toEqual([]);
    expect(tab.requests.filter((url) => !url.replace(/^blob:/, "").startsWith(site.url))).toEqual([]);
  });
  afterAll(() => site?.stop());
  return tab;
}

/** The names of the data files fetched so far, without their hashes. */
export const dataFiles = ({ requests }: Tab) =>
  requests.flatMap((url) => /\/(\w+)-[\w-]{8}\.bin$/.exec(url)?.[1] ?? []);

/** Holds back a data file until the returned function is called. */
export async function holdBack({ context }: Tab, name: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(`**/${name}-*.bin`, (route) => released.then(() => route.continue()));
  return release;
}

/** `Math.exp` and its kin may differ in the last place between releases of V8. */
export const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

export const markupElements = ({ page }: Tab) => page.locator("main :is(img, b, script)").count();
