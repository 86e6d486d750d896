// What a shape applies to, as the subject of its sentences.
import type { Entity } from '../../content/fact';
import { arePeople } from '../../content/names/people';
import type { Constraint, Target } from '../../content/shacl/claims';
import { be, followed, have, joined, noun, pronoun, words, type Part } from '../parts';
import { saying, type Said } from '../rules/coordination';
import { A, countedClass } from '../rules/counting';
import { alternatives, literal, propertyName } from '../rules/literals';
import type { Context } from '../wordings';

export interface Focus {
  first: Part;
  /** For a second mention. */
  again: Part;
  /** Whether `first` is short enough to follow "of". */
  isShort: boolean;
  noun?: string;
}

const IT: Part = { cat: 'pronoun' };

function targetPhrase(target: Target, context: Context): Part {
  if (target.is === 'class') return countedClass(target.noun, A);
  if (target.is === 'node') return literal(target.node, context);
  return followed(
    words(target.is === 'objects' ? 'a value of' : 'a value for'),
    propertyName(target.property),
  );
}

function anythingThat(targets: readonly Target[], context: Context): Part {
  const phrases = (areHad: boolean): Part[] =>
    targets.filter(({ is }) => (is === 'subjects') === areHad).map((one) => targetPhrase(one, context));
  const [being, having] = [phrases(false), phrases(true)];
  const of: Said[] = [
    ...(being.length > 0 ? [be(joined(being, 'or'))] : []),
    ...(having.length > 0 ? [have(joined(having, 'or'))] : []),
  ];
  return followed(pronoun('anything'), saying(pronoun('that'), { of, conjunction: 'or' }));
}

/** "the shape “Cat” or “Dog”", but "the Address Shape", whose name says what it is. */
export function shapesPhrase(shapes: readonly Entity[], context: Context): Part {
  const areEvident = shapes.every(
    ({ kind, text }) => kind === 'name' && /^(?!The )\p{Lu}.* [Ss]hape$/u.test(text),
  );
  const names = areEvident ? shapes.map((one) => ({ ...one, quoted: false, definite: false })) : shapes;
  return followed(words(areEvident ? 'the' : 'the shape'), alternatives(names, context));
}

/** "applies to every dataset", "applies to any value of “knows”". */
export function appliesTo(targets: readonly Target[], context: Context): Said {
  const phrases = targets.map((target) => {
    if (target.is === 'class') return countedClass(target.noun, { determiner: 'every' });
    if (target.is === 'node') return literal(target.node, context);
    const opening = target.is === 'objects' ? 'every value of' : 'anything with a value for';
    return followed(words(opening), propertyName(target.property));
  });
  return { verb: { lex: 'apply' }, rest: [words('to'), joined(phrases)] };
}

export function focusOf({ targets }: Constraint, shape: Entity, context: Context): Focus {
  const long = (first: Part): Focus => ({ first, again: IT, isShort: false });
  if (targets === 'listed' || targets.length === 0) {
    const isUnnamed = shape.key.startsWith('_:') && /^the |'s /.test(shape.text);
    const name = isUnnamed
      ? words('this shape')
      : shapesPhrase([{ ...shape, quoted: shape.kind === 'name' && !shape.text.startsWith('“') }], context);
    const relative =
      targets === 'listed' ? [words('that'), name, words('applies to')] : [words('that fits'), name];
    return long(followed(pronoun('anything'), ...relative));
  }
  const [target, other] = targets as [Target, Target?];
  if (other || target.is === 'subjects') return long(anythingThat(targets, context));
  if (target.is === 'objects')
    return long(followed(noun('value', { determiner: 'any' }), words('of'), propertyName(target.property)));
  const first = targetPhrase(target, context);
  if (target.is !== 'class') return { first, again: first, isShort: true };
  const again = arePeople('', target.noun) === true ? countedClass(target.noun, { definite: true }) : IT;
  return { first, again, isShort: true, noun: target.noun };
}
