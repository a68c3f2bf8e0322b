import { readdirSync, statSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { settled, startSite } from "./site.js";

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

const ASSETS = new URL("../dist/assets/", import.meta.url);
const SOC_PMI = new URL("../../../packages/soc-pmi/data/english.bin", import.meta.url);

/** A data file's name without its hash. Two packages have an "english", and SOC-PMI's is told by its size. */
function dataName(url: string): string | undefined {
  const [file, name] = /(\w+)-[\w-]{8}\.bin$/.exec(url) ?? [];
  const isSocPmi =
    file && readdirSync(ASSETS).includes(file) && statSync(new URL(file, ASSETS)).size === statSync(SOC_PMI).size;
  return isSocPmi ? "soc-pmi" : name;
}

export const isData = (name: string) => (url: URL) => dataName(url.href) === name;

/** The data files fetched so far. */
export const dataFiles = ({ requests }: Tab) => requests.flatMap((url) => dataName(url) ?? []);

/** Holds back a data file until the returned function is called. */
export async function holdBack({ context }: Tab, name: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(isData(name), (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** `Math.exp` and its kin may differ in the last place between releases of V8. */
export const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

export const markupElements = ({ page }: Tab) => page.locator("main :is(img, b, script)").count();

export async function chooseFile({ page }: Tab, name: string, content: string | Uint8Array): Promise<void> {
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  await settled(page);
}

/** A number stands for that many letters, which are made in the page. */
export async function dropFiles({ page }: Tab, files: Record<string, string | number>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, content] of entries) {
      transfer.items.add(new File([typeof content === "number" ? "a".repeat(content) : content], name));
    }
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await settled(page);
}

export async function choose({ page }: Tab, list: string, label: string): Promise<void> {
  await page.getByLabel(list, { exact: true }).last().selectOption({ label });
  await settled(page);
}

export const isInView = ({ page }: Tab, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });

export const isFocused = ({ page }: Tab, selector: string) =>
  page.locator(selector).evaluate((element) => element === document.activeElement);

/** What a user does to the tab's page. Each action waits for its answer. */
export function actionsOn(tab: Tab) {
  const box = (name: string) => tab.page.getByLabel(name, { exact: true }).and(tab.page.locator("textarea, input"));
  return {
    box,
    texts: (selector: string) => tab.page.locator(selector).allTextContents(),
    message: () => tab.page.locator(".message:visible").textContent(),
    clipboard: () => tab.page.evaluate(() => navigator.clipboard.readText()),
    async reload(): Promise<void> {
      await tab.page.reload();
      await settled(tab.page);
    },
    async type(name: string, text: string): Promise<void> {
      await box(name).fill(text);
      await settled(tab.page);
    },
    async press(name: string): Promise<void> {
      await tab.page.getByRole("button", { name, exact: true }).click();
      await settled(tab.page);
    },
  };
}
