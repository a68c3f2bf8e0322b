import { lazy } from "./cache.js";

const LIST = `
a an the this that these those some any each every either neither no all both such another other own same
few many much more most less least several enough
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
it its itself they them their theirs themselves oneself who whom whose which what whoever whatever whichever
someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
am is are was were be been being have has had having do does did doing done
can cannot could may might must shall should will would ought
about above across after against along amid among amongst around as at before behind below beneath beside besides
between beyond by despite down during except for from in inside into near of off on onto out outside over per since
than through throughout till to toward towards under underneath until unto up upon via with within without
and or but nor so yet if because although though unless whereas whether while whilst
when whenever where wherever whereby wherein why how however therefore thus hence moreover furthermore nevertheless
not never also just only very too quite rather then there here now again ever even still already else etc
's 're 've 'd 'll 'm n't
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'd it'll
they're they've they'd they'll that's there's here's who's what's where's how's let's
isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't can't couldn't won't wouldn't shan't shouldn't
mustn't`;

/** The default English stop list: function words, in lower case. */
export const STOP_WORDS: readonly string[] = Object.freeze(LIST.trim().split(/\s+/));

const stopWords = lazy(() => new Set(STOP_WORDS));

/** Whether a lower-case English word is a function word, with little meaning of its own. */
export function isStopWord(word: string): boolean {
  return stopWords().has(word.includes("’") ? word.replaceAll("’", "'") : word);
}
