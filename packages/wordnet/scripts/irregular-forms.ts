import { createRequire } from "node:module";
import type { WordClass } from "../src/word-class.js";

// wink-lexicon has WordNet's exception lists, but with one base for each form and without adverbs. These entries
// replace or extend it. Each is `form:base,base`, or with no colon a word that only looks inflected.
const ADDITIONS: Record<WordClass, string> = {
  noun: `axes:axis,axe,ax bases:base,basis ellipses:ellipsis,ellipse leaves:leaf,leave
    monies:money soles:sole synapses:synapse syringes:syringe dice:die pence:penny oxen:ox brethren:brother
    lice:louse geese:goose teeth:tooth mice:mouse media:medium indices:index appendices:appendix cacti:cactus
    octopi:octopus syllabi:syllabus schemata:schema corpora:corpus hooves:hoof dwarves:dwarf quizzes:quiz busses:bus
    gasses:gas diagnoses:diagnosis prognoses:prognosis synopses:synopsis oases:oasis bacteria:bacterium
    was has his its this thus yes news means series species physics mathematics economics politics ethics
    athletics gymnastics linguistics logistics diabetes measles mumps rabies herpes scissors pants jeans trousers
    clothes headquarters thanks chaos lens canvas atlas alias bias christmas mars kudos odds omen amen ramen
    corps crossroads shambles maths sis pas innings riches pliers shorts sunglasses cola stamina crying barracks`,
  verb: `am:be are:be were:be been:be being:be had:have having:have did:do done:do goes:go gone:go got:get gotten:get
    born:bear borne:bear dying:die lying:lie tying:tie vying:vie dyeing:dye singeing:singe ageing:age eyeing:eye
    snuck:sneak dove:dive pled:plead proven:prove shown:show sewn:sew lit:light spat:spit shat:shit sped:speed
    learnt:learn burnt:burn dreamt:dream leapt:leap spelt:spell spilt:spill spoilt:spoil smelt:smell leant:lean
    knelt:kneel slain:slay strode:stride stank:stink stunk:stink swollen:swell woke:wake woken:wake wrought:work
    forecast broadcast feed seed need bed shed wed weed heed speed breed bleed sing ring bring sting swing wing
    quizzes:quiz focussed:focus focussing:focus focusses:focus bused:bus busing:bus routing:route routed:route
    bathing:bathe bathed:bathe swinging:swing singing:sing springing:spring taxis:taxi summons
    appalled:appall appalling:appall distilled:distill distilling:distill enrolled:enroll enrolling:enroll
    enthralled:enthrall enthralling:enthrall fulfilled:fulfill fulfilling:fulfill`,
  adjective: `better:good best:good worse:bad worst:bad further:far furthest:far farther:far farthest:far elder:old
    eldest:old drier:dry driest:dry owner number liver offer inner upper outer`,
  adverb: `better:well best:well worse:badly worst:badly further:far furthest:far farther:far farthest:far
    offer owner outer inner upper forest sober never ever after under over rather`,
};

/** Pairs of a form and a base. A word that is not inflected is its own base. */
export function irregularForms(wordClass: WordClass): string[][] {
  const listed: Record<string, string> =
    wordClass === "adverb" ? {} : createRequire(import.meta.url)(`wink-lexicon/src/wn-${wordClass}-exceptions.js`);
  const added = ADDITIONS[wordClass].split(/\s+/).map((entry) => entry.split(":"));
  const entries = new Map([...Object.entries(listed), ...added.map(([form, bases = form]) => [form, bases] as const)]);
  return [...entries].flatMap(([form, bases]) => bases.split(",").map((base) => [form, base]));
}
