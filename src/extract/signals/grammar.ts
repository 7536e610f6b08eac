// English function words. Nothing here says what a word means for risk, so the lexicon can grow without a new crawl.

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

export const DETERMINERS = setOf(`a an the all any every each one its their your my our this these those it them some
  multiple several both another everything new existing specified given`);

export const PREPOSITIONS = setOf(`to from in into on onto of for by with within via at as about across between over
  under through using against per after before during than like including such based given upon around without`);

export const PARTICLES = setOf('up down in out on off back of');

export const CONJUNCTIONS = setOf('and or then , / & + plus');

export const SUBORDINATORS = setOf('that which who whose when where whether if how what why while so because unless');

export const NEGATIONS = setOf(`not no never without cannot can't don't doesn't won't isn't aren't nor neither nothing
  instead rather`);

export const AUXILIARIES = setOf('is are be been being was were will would can could may might should must has have');

/** Words that come before the main verb: "Use this tool to", "This endpoint allows you to". */
export const PREAMBLE =
  setOf(`this the a an tool tools function endpoint method api mcp use used uses using you to it is
  will can may should allows allow lets let helps help enables provides user users agent for when whenever need needs
  want wants able ability attempts attempt try tries please always also purpose description summary deprecated
  important warning note beta experimental that which designed useful of way be first just`);

export const STOP_WORDS = new Set([
  ...DETERMINERS,
  ...PREPOSITIONS,
  ...CONJUNCTIONS,
  ...SUBORDINATORS,
  ...NEGATIONS,
  ...AUXILIARIES,
  ...setOf(`you they we i he she there here also only just but do does did use used tool tools specific optional
    optionally more most other etc eg ie e g s up out down off back provided various available please very own`),
]);

/** "Apply" and "reply" end like adverbs. */
export function isAdverb(word: string): boolean {
  return (
    word.length > 4 && word.endsWith('ly') && !/(?:pply|eply|iply|mply|ally(?<=^[tr]ally)|embly|amily)$/.test(word)
  );
}
