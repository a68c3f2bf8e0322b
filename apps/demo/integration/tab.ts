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

export async function setOption({ page }: Tab, name: string, value: string): Promise<void> {
  await page.locator(`input[name="${name}"]`).fill(value);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** What a user does to the tab's page. Each action waits for its answer. */
export function actionsOn(tab: Tab) {
  const box = (name: string) => tab.page.getByLabel(name, { exact: true }).and(tab.page.locator("textarea, input"));
  return {
    box,
    texts: (selector: string) => tab.page.locator(selector).allTextContents(),
    message: () => tab.page.locator(".message:visible").textContent(),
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
