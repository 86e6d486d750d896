import { canBe, tagsOf } from '../content/words/word-classes';
import type { FunctionalDescription, Process } from '../grammar';
import { inflectVerb, type VerbForm } from '../grammar/morphology/verb';
import english from './english.json';
import { isBalanced, isTree, leavesOf, type TaggedWord } from './tree';

export interface Verb {
  lex: string;
  tense?: 'past';
  perfect?: boolean;
  modal?: Process['modal'];
  also?: boolean;
  voice?: 'passive';
  /** "last" in "was last modified". */
  adverb?: string;
  /** "out" in "was carried out". */
  particle?: string;
}

/** One wording of a predicate, taken apart so that it can be inflected and joined to others. */
export interface Frame {
  /** The example sentence that it was made from. */
  wording: string;
  /** "birth name" in "{subject}'s birth name is {object}". */
  owned?: { noun: string; plural: boolean };
  /** "Every value of" in "Every value of {subject} is {object}". */
  opening?: string;
  /** The verb that agrees with the subject: "be" in "was born in". */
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
  /** The verb and the lead as the grammar takes them: the passive of "bear", or "be" and the noun phrase "a member". */
  syntax: { verb: Verb; complement?: FunctionalDescription };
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

/** Whether a word has a part of speech: by its tag if it has one, else by a guess from its spelling. */
function is(word: TaggedWord | undefined, tag: RegExp, guess: (text: string) => boolean): boolean {
  return word !== undefined && (word.tag ? tag.test(word.tag) : guess(word.text));
}

function isAdverb(word: TaggedWord | undefined): boolean {
  const guess = (text: string): boolean => english.adverbs.includes(text) || tagsOf(text).join() === 'RB';
  return is(word, /^(RB|ADVP)/, guess) && word?.text !== 'not';
}

/** The lemma of a verb that the dictionary lacks, such as "retweets". */
function regularLemmaOf(word: string, form: VerbForm): string | undefined {
  return [word.slice(0, -1), word.slice(0, -2)].find((lemma) => inflectVerb(lemma, form) === word);
}

function participleOf(word: TaggedWord | undefined): string | undefined {
  if (!word || !is(word, /^VBN/, isParticiple)) return undefined;
  const { text, tag } = word;
  return text === 'born'
    ? 'bear'
    : (lemmaOf(text, 'participle') ?? (tag && regularLemmaOf(text, 'participle')));
}

/** The verb that the words start with, and the words after it. */
function verbOf(words: readonly TaggedWord[]): { verb: Verb; rest: TaggedWord[] } {
  const [{ text: first, tag } = { text: '' }, ...rest] = words;
  const [second, ...more] = rest;
  if (
    second &&
    isAdverb(words[0]) &&
    !/^(is|are|was|were|has|have)$/.test(first === 'also' ? '' : second.text)
  ) {
    const inner = verbOf(rest);
    return { ...inner, verb: { ...inner.verb, ...(first === 'also' ? { also: true } : { adverb: first }) } };
  }
  if (english.modals.includes(first)) {
    if (!second) throw new WordingError(`a verb must follow “${first}”`);
    return { verb: { lex: second.text, modal: first as Verb['modal'] }, rest: more };
  }
  if (/^(is|are|was|were)$/.test(first))
    return { verb: { lex: 'be', ...(first.startsWith('w') && { tense: 'past' }) }, rest };
  if (/^(has|have)$/.test(first)) {
    const lex = second?.text === 'been' ? 'be' : participleOf(second);
    return lex ? { verb: { lex, perfect: true }, rest: more } : { verb: { lex: 'have' }, rest };
  }
  if (tag === 'VBP' || first === 'include') return { verb: { lex: first }, rest };
  for (const lemmaIn of [lemmaOf, regularLemmaOf]) {
    const [present, past] = [lemmaIn(first, 'third'), lemmaIn(first, 'past')];
    if (present) return { verb: { lex: present }, rest };
    if (past) return { verb: { lex: past, tense: 'past' }, rest };
  }
  throw new WordingError(`a verb such as “is”, “has” or “makes” must follow the first slot, not “${first}”`);
}

function textOf(words: readonly TaggedWord[]): string {
  return words.map(({ text }) => text).join(' ');
}

/** The fixed words between a verb and its object: "a member", "compatible", "in the genre". */
export function complementOf(words: string): FunctionalDescription {
  const [first = '', ...rest] = words.split(' ');
  const lex = rest.join(' ');
  if (lex && /^(an?|the)$/.test(first)) return { cat: 'common', determiner: first, lex };
  if (/^(an?|the) ./.test(lex) && isPreposition(first))
    return { cat: 'pp', prep: first, np: complementOf(lex) };
  return { cat: !lex && canBe(first, 'adjective') ? 'adj' : 'word', lex: words };
}

function syntaxOf(finite: Verb, lead: readonly TaggedWord[]): Frame['syntax'] {
  const adverb = isAdverb(lead[0]) ? lead[0]?.text : undefined;
  const passive = finite.lex === 'be' ? participleOf(lead[adverb ? 1 : 0]) : undefined;
  const verb: Verb = passive ? { ...finite, lex: passive, voice: 'passive', adverb } : { ...finite };
  const rest = lead.slice(passive ? (adverb ? 2 : 1) : 0);
  if (verb.lex !== 'be' && is(rest[0], /^RP/, (text) => english.particles.includes(text)))
    verb.particle = rest.shift()?.text;
  return { verb, ...(rest.length > 0 && { complement: complementOf(textOf(rest)) }) };
}

/** The words before, between and after the slots. */
function piecesOf(words: readonly TaggedWord[]): TaggedWord[][] {
  const pieces: TaggedWord[][] = [[]];
  for (const word of words) {
    if (/^\{.*\}$/.test(word.text)) pieces.push([]);
    else pieces.at(-1)?.push(word);
  }
  return pieces;
}

function wordsIn(wording: string): { sentence: string; words: TaggedWord[] } {
  if (isTree(wording) && !isBalanced(wording)) throw new WordingError("the tree's brackets do not match");
  const plain = wording.replace(/’/g, "'").replace(/\s+/g, ' ').trim();
  if (isTree(plain)) {
    const words = leavesOf(plain).filter(({ tag }) => tag !== '.');
    return { sentence: textOf(words).replace(/ 's(?= |$)/g, "'s"), words };
  }
  const sentence = plain.replace(/\.$/, '');
  return { sentence, words: (sentence.match(/\{[^{}]*\}|[^{ ]+/g) ?? []).map((text) => ({ text })) };
}

/**
 * Takes apart an example sentence such as "{subject} is mentored by {object}", or a Penn tree with those slots. A
 * tree's tags say which word is what, where a sentence's words are looked up.
 */
export function parseFrame(wording: string): Frame {
  const { sentence, words } = wordsIn(wording);
  const slots = sentence.match(/\{[^{}]*\}/g) ?? [];
  if (!['{subject}', '{subject},{object}', '{object},{subject}'].includes(slots.join())) {
    throw new WordingError(
      'it needs {subject} once and {object} once, or {subject} alone for a true-or-false value',
    );
  }
  const [before = [], between = [], tail = []] = piecesOf(words);
  let owned = /^[Tt]he (.+) of$/.exec(textOf(before))?.[1];
  let predicate = between;
  if (between[0]?.text === "'s") {
    const at = between.findLastIndex((word) =>
      is(word, /^(VB[ZPD]|MD)/, (text) => /^(is|are|was|were|has|includes?)$/.test(text)),
    );
    if (at < 2 || before.length > 0)
      throw new WordingError("a possessive must read “{subject}'s NOUN is {object}”");
    [owned, predicate] = [textOf(between.slice(1, at)), between.slice(at)];
  }
  const plural =
    is(predicate[0], /^VBP/, () => false) || /^(are|were|include)$/.test(predicate[0]?.text ?? '');
  const { verb, rest } = verbOf(predicate);
  const hasObject = slots.length === 2;
  const isBeforeNoun = (word: TaggedWord | undefined): boolean => is(word, /^(IN|TO)/, isPreposition);
  const article = rest.findLastIndex(({ text }) => text === 'the');
  const hasNoun =
    hasObject && article >= 0 && article < rest.length - 1 && !rest.slice(article).some(isBeforeNoun);
  const noun = hasNoun ? textOf(rest.splice(article).slice(1)) : undefined;
  const preposition = hasObject && isBeforeNoun(rest.at(-1)) ? rest.pop()?.text : undefined;
  return {
    wording: sentence,
    ...(owned ? { owned: { noun: owned, plural } } : before.length > 0 && { opening: textOf(before) }),
    verb,
    lead: textOf(rest),
    ...(preposition && { preposition }),
    ...(noun && { noun }),
    tail: textOf(tail),
    inverse: slots[0] === '{object}',
    hasObject,
    syntax: syntaxOf(verb, rest),
  };
}

const frames = new Map<string, Frame>();

/** `parseFrame`, remembered. */
export function frameOf(wording: string): Frame {
  const frame = frames.get(wording) ?? parseFrame(wording);
  frames.set(wording, frame);
  return frame;
}
