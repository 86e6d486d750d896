import type { Entity } from '../../../src/content/fact';
import { isFunctionWord, tokenise } from '../../../src/content/words/words';
import { entitiesOf } from '../../../src/neural/graph';
import type { AlignedSample, Piece } from './alignment';

/** A mention of an entity other than by name. The decoder's rules say later whether a pronoun may stand for it. */
export interface Anaphor {
  entity: Entity;
  form: 'subject' | 'object' | 'possessive';
}

export type Part = Piece | Anaphor;

const PRONOUN_FORMS = new Map<string, Anaphor['form']>([
  ['he', 'subject'],
  ['she', 'subject'],
  ['him', 'object'],
  ['his', 'possessive'],
  ['her', 'possessive'],
]);

function lowered(piece: Piece | undefined): string {
  return typeof piece === 'string' ? piece.toLowerCase() : '';
}

/**
 * The sample's sentences with "he", "she" and "the airport" tied to their entities. Left as words, they would
 * teach the model to guess genders and kinds.
 */
export function withAnaphors(sample: AlignedSample): Part[][] {
  const entities = entitiesOf(sample.plan.flat());
  const marked = sample.mentions.flatMap(({ entity: key, text }) => {
    const entity = entities.find((one) => one.key === key);
    return entity ? [{ entity, words: tokenise(text.toLowerCase()).filter((word) => word !== "'s") }] : [];
  });
  const gendered = marked
    .filter(({ words }) => PRONOUN_FORMS.has(words.join(' ')))
    .map(({ entity }) => entity);
  const descriptions = marked.filter(({ words }) => /^th(e|is)( \p{L}+){1,2}$/u.test(words.join(' ')));

  return sample.sentences.map((pieces, index) => {
    const subjects = sample.plan[index]?.map((fact) => fact.subject) ?? [];
    const own = (entity: Entity): boolean => subjects.some(({ key }) => key === entity.key);
    const person = gendered.find(own) ?? subjects.find((subject) => subject.person) ?? subjects[0];
    const parts: Part[] = [];
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i] ?? '';
      const form = PRONOUN_FORMS.get(lowered(piece));
      const described = descriptions.find(
        ({ entity, words }) =>
          own(entity) &&
          words.every((word, offset) => lowered(pieces[i + offset]) === word) &&
          !['of', ',', 'called'].includes(lowered(pieces[i + words.length])) &&
          typeof pieces[i + words.length] !== 'object',
      );
      if (form && person) {
        const isObject = lowered(piece) === 'her' && isFunctionWord(lowered(pieces[i + 1] ?? ','));
        parts.push({ entity: person, form: isObject ? 'object' : form });
      } else if (described) {
        const possessive = pieces[i + described.words.length] === "'s";
        parts.push({
          entity: described.entity,
          form: possessive ? 'possessive' : i === 0 ? 'subject' : 'object',
        });
        i += described.words.length - (possessive ? 0 : 1);
      } else {
        parts.push(piece);
      }
    }
    return parts;
  });
}

/** The keys of the entities that the text calls "he" or "she". */
export function genderedKeys(sample: AlignedSample): Set<string> {
  const keys = sample.mentions
    .filter(({ text }) => PRONOUN_FORMS.has(text.toLowerCase()))
    .map(({ entity }) => entity);
  const hasPronoun = sample.sentences.flat().some((piece) => PRONOUN_FORMS.has(lowered(piece)));
  const first = sample.plan[0]?.[0]?.subject.key;
  return new Set(keys.length === 0 && hasPronoun && first ? [first] : keys);
}
