import english from './english.json';

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(' '));
}

export const ABBREVIATIONS = setOf(english.abbreviations);
export const AUXILIARIES = setOf(english.auxiliaries);
export const DETERMINERS = setOf(english.determiners);
/** Words after which a sentence no longer asserts what it says. */
export const DOUBTS = setOf(english.doubts);
/** Words that can be added to a wording without changing what it says. */
export const IDLE = setOf(english.idle);
/** Words that make a plain fact a rule, or the only one of its kind. */
export const LIMITS = setOf(english.limits);
/** Labels that also say what their value is. */
export const KINDS = setOf(english.kinds);
export const NAME_ENDINGS = setOf(english.nameEndings);
export const NAME_GLUE = setOf(english.nameGlue);
export const NEGATIONS = setOf(english.negations);
export const PREPOSITIONS = setOf(english.prepositions);
/** Words that move a fact into the future or the past, or make it an intention or a question. */
export const SHIFTS = setOf(english.shifts);
export const SYMMETRIC = setOf(english.symmetric);
export const TITLES = setOf(english.titles);

const FUNCTION_WORDS = new Set([...AUXILIARIES, ...DETERMINERS, ...PREPOSITIONS, ...setOf(english.fillers)]);

/** Whether a lower-case word says something by itself. */
export function isContentWord(word: string): boolean {
  return /^[\p{L}\p{N}]/u.test(word) && !FUNCTION_WORDS.has(word);
}
