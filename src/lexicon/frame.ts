import { canBe, tagsOf } from '../content/words/word-classes';
import { inflectVerb, type VerbForm } from '../grammar/morphology/verb';
import english from './english.json';

export interface Verb {
  lex: string;
  tense?: 'past';
  perfect?: boolean;
  modal?: 'can' | 'may' | 'must' | 'should';
  also?: boolean;
}

/** One wording of a predicate, taken apart so that it can be inflected and joined to others. */
export interface Frame {
  /** The example sentence that it was made from. */
  wording: string;
  /** "birth name" in "{subject}'s birth name is {object}". */
  owned?: { noun: string; plural: boolean };
  /** "Every value of" in "Every value of {subject} is {object}". */
  opening?: string;
  verb: Verb;
  /** "born" in "was born in {object}". */
  lead: string;
  preposition?: string;
  /** "track" in "includes the track {object}". */
  noun?: string;
  /** "pages" in "has {object} pages". */
  tail: string;
  /** Whether the triple's object is the sentence's subject. */
  inverse: boolean;
  /** A flag has none. */
  hasObject: boolean;
}

/** Equal for wordings that tell of one event, as "was born in" and "was born on" do. */
export function eventOf({ verb, lead }: Frame): string {
  return `${verb.lex} ${lead}`;
}

/** The wording cannot be used. The message says why. */
export class WordingError extends Error {}

export function isPreposition(word: string | undefined): boolean {
  return english.prepositions.includes(word ?? '');
}

/** The verb of which a word is a given form. */
export function lemmaOf(word: string, form: VerbForm): string | undefined {
  const stems = [1, 2, 3].map((cut) => word.slice(0, -cut));
  const candidates = [...stems, `${stems[2]}y`, word, ...english.irregularVerbs].filter(
    (lemma) => inflectVerb(lemma, form) === word,
  );
  const prefixless = (lemma: string): string => lemma.replace(/^(co-|re-?|un|sub|pre|de)/, '');
  return (
    candidates.find((lemma) => canBe(lemma, 'verb') || english.irregularVerbs.includes(lemma)) ??
    candidates.find((lemma) => canBe(prefixless(lemma), 'verb'))
  );
}

export function isParticiple(word = ''): boolean {
  return (
    word === 'born' ||
    (tagsOf(word).length > 0
      ? tagsOf(word).includes('VBN') && /(ed|[nt]|de|ne|ld|nd|id|ng)$/.test(word)
      : /..ed$/.test(word))
  );
}

function verbOf(words: string[]): { verb: Verb; rest: string[] } {
  const [first = '', second = '', ...more] = words;
  const rest = words.slice(1);
  if (first === 'also') {
    const inner = verbOf(rest);
    return { ...inner, verb: { ...inner.verb, also: true } };
  }
  if (first === 'can' || first === 'may' || first === 'must' || first === 'should') {
    if (!second) throw new WordingError(`a verb must follow “${first}”`);
    return { verb: { lex: second, modal: first }, rest: more };
  }
  if (/^(is|are|was|were)$/.test(first))
    return { verb: { lex: 'be', ...(first.startsWith('w') && { tense: 'past' }) }, rest };
  if (/^(has|have)$/.test(first)) {
    const lex = second === 'been' ? 'be' : isParticiple(second) && lemmaOf(second, 'participle');
    return lex ? { verb: { lex, perfect: true }, rest: more } : { verb: { lex: 'have' }, rest };
  }
  const [present, past] = [lemmaOf(first, 'third'), lemmaOf(first, 'past')];
  if (present) return { verb: { lex: present }, rest };
  if (past) return { verb: { lex: past, tense: 'past' }, rest };
  // A verb that the dictionary lacks, such as "retweets".
  const lex = [first.slice(0, -1), first.slice(0, -2)].find((lemma) =>
    [inflectVerb(lemma, 'third'), inflectVerb(lemma, 'past')].includes(first),
  );
  if (lex) return { verb: { lex, ...(first.endsWith('ed') && { tense: 'past' }) }, rest };
  throw new WordingError(`a verb such as “is”, “has” or “makes” must follow the first slot, not “${first}”`);
}

/** A Penn tree's words, in order. */
function leavesOf(tree: string): string {
  if (tree.split('(').length !== tree.split(')').length)
    throw new WordingError("the tree's brackets do not match");
  return [...tree.matchAll(/\(\S+\s+([^\s()]+)\s*\)/g)]
    .map(([, word]) => word)
    .join(' ')
    .replace(/ ('s|\.)(?= |$)/g, '$1');
}

/** Takes apart an example sentence such as "{subject} is mentored by {object}", or a Penn tree with those slots. */
export function parseFrame(wording: string): Frame {
  const sentence = (wording.trim().startsWith('(') ? leavesOf(wording) : wording)
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\.$/, '');
  const slots = sentence.match(/\{[^{}]*\}/g) ?? [];
  if (!['{subject}', '{subject},{object}', '{object},{subject}'].includes(slots.join())) {
    throw new WordingError(
      'it needs {subject} once and {object} once, or {subject} alone for a true-or-false value',
    );
  }
  const [before = '', between = '', tail = ''] = sentence.split(/\{[^{}]*\}/).map((part) => part.trim());
  let words = between.split(' ');
  let noun = /^[Tt]he (.+) of$/.exec(before)?.[1];
  if (words[0] === "'s") {
    const at = words.findLastIndex((word) => /^(is|are|was|were|has|includes?)$/.test(word));
    if (at < 2 || before) throw new WordingError("a possessive must read “{subject}'s NOUN is {object}”");
    [noun, words] = [words.slice(1, at).join(' '), words.slice(at)];
  }
  const { verb, rest } = verbOf(words[0] === 'include' ? ['includes', ...words.slice(1)] : words);
  const frame: Frame = {
    wording: sentence,
    verb,
    lead: '',
    tail,
    inverse: slots[0] === '{object}',
    hasObject: slots.length === 2,
  };
  if (noun) frame.owned = { noun, plural: /^(are|were|include)$/.test(words[0] ?? '') };
  else if (before) frame.opening = before;
  const article = rest.lastIndexOf('the');
  if (
    frame.hasObject &&
    article >= 0 &&
    article < rest.length - 1 &&
    !rest.slice(article).some(isPreposition)
  )
    frame.noun = rest.splice(article).slice(1).join(' ');
  if (frame.hasObject && isPreposition(rest.at(-1))) frame.preposition = rest.pop();
  return { ...frame, lead: rest.join(' ') };
}
