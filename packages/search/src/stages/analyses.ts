import { Document, type ReadingSettings } from "@samesense/document";

/** Each half of the cache holds this much text, which is about 10 MB of documents. */
const HALF_CHARACTERS = 150_000;
const ENTRY_CHARACTERS = 40;

/** Keeps recent documents: reading a text costs as much as comparing it, and the same texts come up again. */
export function cachingReader(settings: ReadingSettings): (text: string) => Document {
  let recent = new Map<string, Document>();
  let older = new Map<string, Document>();
  let characters = 0;
  return (text) => {
    if (text.length > HALF_CHARACTERS) return new Document(text, settings);
    const known = recent.get(text);
    if (known) return known;
    // A copy, since a passage is a slice that would keep its whole record alive.
    const document = older.get(text) ?? new Document(JSON.parse(JSON.stringify(text)), settings);
    if (characters > HALF_CHARACTERS) [older, recent, characters] = [recent, new Map(), 0];
    characters += text.length + ENTRY_CHARACTERS;
    recent.set(document.text, document);
    return document;
  };
}
