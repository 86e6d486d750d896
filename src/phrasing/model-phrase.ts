import type { Entity, Fact } from '../content/fact';
import { pluralOf } from '../grammar/morphology/noun';
import type { Lexicon } from '../lexicon/lexicon';
import { isCoarse, kindNoun, nameOf } from './entities';
import { wordingFor } from './wordings';

/** Whether the grammar puts "the" before a name. */
export function hasArticle(entity: Entity): boolean {
  return 'definite' in nameOf(entity);
}

/**
 * A simple fact's wording as a model is given it: the words after the subject, with "{object}" among them where some
 * follow it. Undefined where the lexicon has none that starts with the subject.
 */
export function modelPhraseOf(
  { claim, subject, object }: Pick<Fact, 'claim' | 'subject' | 'object'>,
  lexicon: Lexicon,
  second = false,
): { words: string[]; object: Entity } | undefined {
  if (claim.is !== 'link') return undefined;
  const { frame, other, object: kind } = wordingFor(claim, { lexicon }, [], subject);
  const wording = (second ? [other, frame] : [frame, other])
    .map((one) => one?.wording.replace(/^[Tt]he (.+) of \{subject\}/, "{subject}'s $1") ?? '')
    .find((one) => /^\{subject\}[^“”,()]*\{object\}[^“”,()]*$/.test(one));
  if (!wording) return undefined;
  const timed =
    isCoarse(object) && kind !== 'place' ? wording.replace(' on {object}', ' in {object}') : wording;
  const isKind = kind === 'class' && object.kind !== 'code';
  const phrase = timed.replace('{subject}', '').replace('{object}', isKind ? 'a $&' : '$&');
  return {
    words: phrase
      .replace(/ \{object\}$/, '')
      .trim()
      .split(' '),
    object: isKind ? { ...object, text: kindNoun(object) } : object,
  };
}

/** For several values: "'s sister is" becomes "'s sisters are". */
export function pluralPhrase(words: readonly string[]): string[] {
  const noun = /^'s (.+) is$/.exec(words.join(' '))?.[1];
  return noun ? ["'s", ...pluralOf(noun).split(' '), 'are'] : [...words];
}
