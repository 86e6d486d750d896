import { contentWordsOf, stem } from '../content/words/words';
import type { Question } from '../neural/verifier';
import type { Referent } from './reader/cast';
import type { Page, ReadSentence } from './reader/page';

/** A long name keeps this many words at each end. */
const NAME_ENDS = 3;

export type Naming = (referent: Referent) => string;

/** The verifier sees one spelling of each entity, so that it has only the relation to judge. */
export const plainName: Naming = ({ entity: { text, unit, kind } }) =>
  kind === 'code'
    ? text.replace(/^.*[/#](?=.)/, '').slice(0, 24)
    : [
        ...text
          .replace(/[“”]/g, '')
          .split(' ')
          .filter((_, i, all) => i < NAME_ENDS || i >= all.length - NAME_ENDS),
        unit ?? [],
      ]
        .flat()
        .join(' ');

/** A sentence with what it needs of the earlier ones: the last that names each entity, and the one just before. */
export function windowOf(page: Page, sentence: ReadSentence, referents: readonly Referent[]): ReadSentence[] {
  const earlier = referents.flatMap(
    (referent) => page.about(referent).findLast(({ number }) => number <= sentence.number) ?? [],
  );
  const all = new Set([sentence, ...earlier]);
  if (all.size > 1) all.add(page.sentences[sentence.number - 1] ?? sentence);
  return [...all].sort((a, b) => a.number - b.number);
}

/** Where a text could relate two entities, the likeliest first. */
export function placesOf(page: Page, subject: Referent, object: Referent): ReadSentence[] {
  const [subjects, objects] = [page.about(subject), page.about(object)];
  const both = objects.filter((sentence) => subjects.includes(sentence));
  const after = (own: readonly ReadSentence[], other: readonly ReadSentence[]): ReadSentence[] =>
    own.filter((sentence) => !both.includes(sentence) && sentence.number > (other[0]?.number ?? Infinity));
  return [...both, ...after(objects, subjects), ...after(subjects, objects)];
}

export function premiseOf(
  page: Page,
  window: readonly ReadSentence[],
  wanted: readonly Referent[],
  nameOf: Naming = plainName,
): string {
  const pieces = window.flatMap(({ items }) =>
    items.map((item, at) => {
      const { mention } = item;
      const referent = mention?.referents.find((one) => wanted.includes(one)) ?? mention?.referents[0];
      const isName = referent && /^(exact|variant|short)$/.test(mention?.fit ?? '');
      const space = item.start > (items[at - 1]?.end ?? -1) && !/^([.,;:)]|'s)$/.test(item.word) ? ' ' : '';
      const piece = isName ? nameOf(referent) : item.word === "'s" ? item.word : page.quote(item);
      return space + (at === 0 ? piece.charAt(0).toUpperCase() + piece.slice(1) : piece);
    }),
  );
  return pieces.join('').trim();
}

/** A fact in a lexicon's wording, with the predicate's label where the wording does not hold it. */
export function hypothesisOf(
  wording: string,
  label: string,
  subject: string,
  object: string,
): Question['hypothesis'] {
  const stems = contentWordsOf(wording.replace(/\{\w+\}/g, '')).map(stem);
  const gloss = contentWordsOf(label).every((word) => stems.includes(stem(word))) ? '' : ` (${label})`;
  return `${wording.replace(/\{\w+\}/g, (slot) => (slot === '{subject}' ? subject : object))}${gloss}.`;
}
