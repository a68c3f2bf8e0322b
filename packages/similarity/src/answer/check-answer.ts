import type { Document } from "@samesense/document";
import { affinityOf, sharedMass } from "../alignment/pair-passages.js";
import type { Side } from "../alignment/side.js";
import { conflictsOf, isSaid, unmatchedOf } from "../explain.js";
import { measureInOrder } from "../measure.js";
import { everyPassageOf, joinPassages, type Passage, passagesOf } from "../passage.js";
import { replacementOf } from "../score/differences.js";
import type { Settings } from "../settings.js";
import type { AnswerCheck, Claim } from "../types.js";
import { verdictOf } from "../verdict/verdict.js";
import { stanceOf } from "./doubt.js";
import { fallsShort } from "./shortfall.js";

const MIN_STATED = 0.28;
/** A fragment states no claim, unless the question supplies the rest. */
const MIN_SAID_SHARE = 0.5;
const CANDIDATES = 3;
const MAX_JOINED = 4;
/** Under this, a passage is not even about the claim. */
const MIN_EVIDENCE_AFFINITY = 0.25;
const DOUBTED_SHARE = 0.5;

type Excuse = (claim: Side, answer: Side) => void;

/** Marks the claim's words that the question supplies, unless the answer puts others in their place or nothing else is owed. */
export function excuseBy(question: Document): Excuse {
  const keys = new Set(question.words.map(({ key }) => key));
  return (claim, answer) => {
    if (claim.words.every(({ key, isContent }) => keys.has(key) || !isContent)) return;
    claim.words.forEach(({ key, isContent }, index) => {
      const link = claim.links[index];
      if (!keys.has(key) || claim.isMatched(index) || link.match.relation === "antonym") return;
      link.isGiven = !isContent || replacementOf(claim, index, answer) < 0.5;
    });
  };
}

/** The answer's likest passages, and the likest with those neighbours that say more of this claim and of no other. */
function candidatesFor(
  claim: Passage,
  answer: readonly Passage[],
  affinities: readonly number[],
  isOwn: (index: number) => boolean,
): Passage[] {
  const best = [...answer.keys()].sort((x, y) => affinities[y] - affinities[x]).slice(0, CANDIDATES);
  const candidates = best.map((index) => answer[index]);
  let [first, last] = [best[0], best[0]];
  const massOf = (from: number, to: number) => sharedMass(claim, joinPassages(answer.slice(from, to + 1)));
  const adds = (index: number) =>
    index >= 0 &&
    index < answer.length &&
    isOwn(index) &&
    last - first + 1 < MAX_JOINED &&
    massOf(Math.min(first, index), Math.max(last, index)) > massOf(first, last) + 0.25;
  while (adds(last + 1)) last++;
  while (adds(first - 1)) first--;
  return last > first ? [...candidates, joinPassages(answer.slice(first, last + 1))] : candidates;
}

const saidShareOf = (claim: Side) =>
  claim.entries.reduce((sum, { salience }, index) => sum + salience * claim.creditOf(index), 0) / claim.passage.mass;

function checkClaim(claim: Passage, evidence: Passage, excuse: Excuse | undefined, settings: Settings): Claim {
  const pair = measureInOrder(claim, evidence, settings, excuse);
  const { stated, clashes } = verdictOf(pair, settings);
  const stance = stanceOf(pair.a, pair.b);
  const share = saidShareOf(pair.a);
  const isStated =
    stated >= MIN_STATED && share >= MIN_SAID_SHARE && !fallsShort(pair.a, pair.b) && clashes.length === 0;
  const isContradicted = stance === "asserted" ? clashes.length > 0 : stance === "denied" && isStated;
  const status = isContradicted ? "contradicted" : isStated && stance === "asserted" ? "stated" : "missing";
  // The vectors give part marks for an answer that is on the right track.
  const said = (stated + share + 2 * Math.max(0, pair.cosine)) / 4;
  const hasEvidence = status !== "missing" || affinityOf(claim, evidence) >= MIN_EVIDENCE_AFFINITY;
  return {
    span: claim.span,
    status,
    score: isContradicted || stance !== "asserted" ? DOUBTED_SHARE * said : said,
    ...(hasEvidence && { evidence: evidence.span }),
    conflicts: isContradicted ? conflictsOf({ a: pair.a, b: pair.b, clashes }) : [],
    unmatched: unmatchedOf(claim, (index) => isSaid(pair.a, index)),
  };
}

export function checkDocuments(
  reference: Document,
  answer: Document,
  question: Document | undefined,
  settings: Settings,
): AnswerCheck {
  const claims = passagesOf(reference);
  const said = everyPassageOf(answer);
  const affinities = claims.map((claim) => said.map((passage) => affinityOf(claim, passage)));
  const greatest = said.map((_, index) => affinities.reduce((most, row) => Math.max(most, row[index]), -1));
  const excuse = question && excuseBy(question);
  const results = claims.map((claim, row): Claim => {
    if (said.length === 0)
      return {
        span: claim.span,
        status: "missing",
        score: 0,
        conflicts: [],
        unmatched: unmatchedOf(claim, () => false),
      };
    const isOwn = (index: number) => affinities[row][index] >= greatest[index] - 0.1;
    const checks = candidatesFor(claim, said, affinities[row], isOwn).map((evidence) =>
      checkClaim(claim, evidence, excuse, settings),
    );
    const [likest] = checks;
    const [best] = checks.sort(
      (x, y) => Number(y.status === "stated") - Number(x.status === "stated") || y.score - x.score,
    );
    // Only the likest passage can contradict: another that clashes is about something else.
    return best.status === "stated" || (best.status === "missing" && likest.status === "missing") ? best : likest;
  });
  const mass = claims.reduce((sum, claim) => sum + claim.mass, 0);
  const score = results.reduce((sum, result, row) => sum + (result.score * claims[row].mass) / mass, 0);
  return { passed: results.every(({ status }) => status === "stated"), score: Math.min(1, score), claims: results };
}
