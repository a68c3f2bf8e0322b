import type { Method } from "@samesense/similarity";
import type { Both } from "../ranges.js";

export const EXAMPLES: Record<string, Both<string>> = {
  Paraphrase: {
    a: "The doctor bought a big car for her children.",
    b: "The physician purchased a large automobile for her kids.",
  },
  Negation: { a: "This soup contains nuts.", b: "This soup does not contain nuts." },
  "Who did what": { a: "The dog chased the postman.", b: "The postman chased the dog." },
  Numbers: { a: "Take two tablets every eight hours.", b: "Take 4 pills every 8 hours." },
  Paragraphs: {
    a: "The town library will close for repairs in March. Its roof has leaked since the winter storms, and hundreds of books are damaged. Readers can return their loans at the post office. The council expects the work to take six weeks. No fines will be charged while the building is shut.",
    b: "Storms last winter left the roof leaking and ruined hundreds of books. In March the town library will shut for repairs. According to the council, the work should take ten weeks. Loans can be returned by readers at the post office. A van will bring books to schools.",
  },
  // The worked example of the paper behind `trigram-pmi`.
  "Kavitha et al.": {
    a: `"Father's Day" is a celebration honouring fathers and celebrating fatherhood! Paternal bonds and the influence of fathers in society.`,
    b: `"Father's Day" is celebration is to honour and respect fathers. On this day people buy gifts for their fathers for treat them to special things.`,
  },
  // The example of the paper behind `wu-palmer`.
  "Kulkarni et al.": { a: "Ram goes to school", b: "Raj goes to school" },
};

/** The method to show a paper's example by. */
export const PAPER_METHODS = new Map<Both<string>, Method>([
  [EXAMPLES["Kavitha et al."], "trigram-pmi"],
  [EXAMPLES["Kulkarni et al."], "wu-palmer"],
]);
