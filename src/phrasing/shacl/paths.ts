// The values of a path as a noun phrase: "two titles", "a value for “conforms to”".
import type { Property } from '../../content/meaning';
import type { Path } from '../../content/shacl/claims';
import {
  canBe,
  headOf,
  isAdjective,
  isEnglishWord,
  isPluralNoun,
  isTechnicalWord,
  tagsOf,
} from '../../content/words/word-classes';
import { isFunctionWord } from '../../content/words/words';
import { followed, joined, noun, pronoun, words, type Part } from '../parts';
import { counterOf, isPlural, type Determiner } from '../rules/counting';
import { inRunningText, literal, propertyName } from '../rules/literals';
import lists from '../rules/words.json';
import { valueNoun, type Context } from '../wordings';

/** The count noun for a property's values, if it has one. The shape's own name for it comes before the lexicon's. */
export function nounOfProperty(property: Property, context: Context): string | undefined {
  const { owned } = context.lexicon.guessed(property);
  const head = headOf(property.words);
  const isNoun = !isFunctionWord(head) && !/^(RB|WRB|IN|VB[ND])/.test(tagsOf(head)[0] ?? '');
  const isQuality = lists.uncounted.includes(head) || /(?<!busi|wit|ill|har)ness$/.test(head);
  if (owned?.plural || counterOf(property.words) || isQuality) return undefined;
  const isOwn = isNoun && owned && !owned.noun.startsWith('“') && !isAdjective(owned.noun);
  const { frame, other, guessed } = context.lexicon.wordingOf(property, 'other');
  const listed = guessed ? undefined : (frame.owned ?? other?.owned);
  if (!isOwn && !listed && !(isNoun && canBe(head, 'noun'))) return undefined;
  const name = isOwn ? owned.noun : valueNoun(property, context);
  // A word of another language, or an abbreviation, may have no English plural.
  const isKnown = isEnglishWord(headOf(name)) || isTechnicalWord(headOf(name)) || /\p{Lu}{2}$/u.test(name);
  return name.startsWith('“') || !isKnown || isPluralNoun(name) || counterOf(name) ? undefined : name;
}

export function nounOfPath(path: Path, context: Context): string | undefined {
  return path.is === 'property' ? nounOfProperty(inRunningText(path.property), context) : undefined;
}

/** The way along a path: "“address” and then “town”". */
export function route(path: Path, context: Context): Part {
  if (path.is === 'property') return propertyName(path.property);
  if (path.is === 'verbatim') return literal(path.code, context);
  const step = (part: Path): Part =>
    part.is === 'property' || (part.is === 'inverse' && part.of.is === 'property')
      ? route(part, context)
      : { cat: 'fragment', head: route(part, context), parenthetical: true };
  if (!Array.isArray(path.of)) return followed(step(path.of), words(lists.repetitions[path.is as 'inverse']));
  const conjuncts = path.of.map(step);
  return path.is === 'sequence'
    ? joined(conjuncts, 'and then')
    : { cat: 'coordination', conjuncts, conjunction: 'or', correlative: 'either' };
}

/** A path where it stands alone, as in a table: "address → town", "inverse of author". */
export function pathName(path: Path): Part {
  if (path.is === 'property') return words(inRunningText(path.property).words);
  if (path.is === 'verbatim') return words(path.code.text);
  const step = (part: Path): Part =>
    part.is === 'property' ? pathName(part) : { cat: 'fragment', head: pathName(part), parenthetical: true };
  if (path.is === 'inverse') return followed(words('inverse of'), step(path.of));
  if (!Array.isArray(path.of))
    return followed(step(path.of), { ...words(lists.repetitions[path.is as 'inverse']), setOff: 'comma' });
  const steps = path.of.map(step);
  const [first, ...more] = steps as [Part];
  return path.is === 'sequence'
    ? followed(first, ...more.flatMap((one) => [words('→'), one]))
    : joined(steps, 'or');
}

/** So many values of a path. `owner` is what has them, where the clause does not show that. */
export function valuesOf(path: Path, amount: Determiner, context: Context, owner?: Part): Part {
  const name = nounOfPath(path, context);
  const having = owner && followed(words('that'), owner, words('has'));
  if (name)
    return followed(
      noun(name, amount),
      owner?.cat === 'pronoun' ? having : owner && { cat: 'pp', prep: 'of', np: owner },
    );
  if (path.is === 'property')
    return followed(noun('value', amount), having, words('for'), route(path, context));
  if (path.is === 'inverse' && path.of.is === 'property')
    return followed(
      amount.determiner === 'any' ? pronoun('anything') : noun('thing', amount),
      words(isPlural(amount) ? 'that link to' : 'that links to'),
      owner ?? words('it'),
      words('by'),
      route(path.of, context),
    );
  return followed(
    noun('value', amount),
    words(owner ? 'reached from' : 'reached'),
    owner,
    words('by following'),
    route(path, context),
  );
}
