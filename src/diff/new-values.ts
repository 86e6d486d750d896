// Values that a subject has gained or lost.
import { booleanOf } from '../content/rules/terms';
import { pluralOf } from '../grammar/morphology/noun';
import { code, words } from '../markup/marked-text';
import type { Triple } from '../rdf/graph';
import { OWL, RDFS } from '../rdf/vocabulary';
import { languageOf } from './differences';
import { LONG_TEXT, type Wording } from './edit';
import { phraseOf } from './parts';
import type { Version } from './version';
import { factOf, predicateOf, withAdverb } from './grammar-sentences';
import { languageName, listed, withArticle } from './words';
import { NARROWER, nounInLanguage, nounOrLabel, predicateWords, valueNounOf } from './value-words';

type Triples = readonly [Triple, ...Triple[]];

/** The object of "has", for values of one predicate that are no parts. */
function possession(triples: Triples, values: string, isGained: boolean, version: Version): string {
  const [[first, other], noun] = [triples, nounInLanguage(triples[0], version)];
  const { object } = factOf(first, version);
  const label = version.source.content.labels.tripleOf(first.subject);
  if (!other && first.object.termType === 'Literal' && first.object.value.trim() === '')
    return `an empty ${noun}`;
  const isOnly = version.graph.aboutBy(first.subject, first.predicate.value).length === 1;
  // The sentence names the subject by this very value.
  if (isGained && isOnly && label === first && noun === 'label' && !version.isPart(first.subject))
    return withArticle(noun);
  if (object.kind === 'flag' && !other) return `${predicateWords(first, version)} set to ${values}`;
  if (!valueNounOf(first, version))
    return `${values} as ${other ? 'values' : 'a value'} for ${predicateWords(first, version)}`;
  if (
    triples.every(
      (triple) => triple.object.termType !== 'Literal' && factOf(triple, version).object.kind !== 'code',
    )
  )
    return `${values} as ${other ? pluralOf(noun) : withArticle(noun)}`;
  if (!other && /^-?[\d.,]+\b/.test(values) && object.kind === 'number')
    return `${withArticle(noun)} of ${values}`;
  return `the ${other ? pluralOf(noun) : noun} ${values}`;
}

/** Values of one predicate. `version` is the one that has them. */
export function gainedOrLost(triples: Triples, isGained: boolean, version: Version): Wording {
  const [[first, other], adverb] = [triples, isGained ? 'now' : 'no longer'];
  const saying = (predicate: string): Wording => ({ say: ({ name }) => `${name} ${predicate}.` });
  const values = listed(
    version,
    triples.map((triple) => phraseOf(triple, version)),
  );
  const noun = nounInLanguage(first, version);
  const nouns = other ? pluralOf(noun) : noun;
  if (triples.every(({ object }) => version.isPart(object) && version.about(object).length === 0))
    return saying(`${adverb} has ${other ? '' : 'an '}unnamed ${nouns}`);
  if (first.predicate.value === `${OWL}deprecated` && booleanOf(first.object))
    return saying(`is ${adverb} deprecated`);
  const isCopy = ({ subject, predicate, object }: Triple): boolean =>
    object.termType === 'Literal' &&
    version.graph
      .aboutBy(subject, predicate.value)
      .some((one) => !triples.includes(one) && one.object.value === object.value);
  if (triples.every(isCopy)) {
    const tag = languageOf(first) ? `tagged ${code(languageOf(first))}` : 'without a language tag';
    return saying(
      `${isGained ? 'gained' : 'lost'} a copy of the ${nounOrLabel(first, version)} ${values} ${tag}`,
    );
  }
  const narrower = NARROWER.get(first.predicate.value);
  if (narrower) return saying(`is ${adverb} ${narrower} of ${values}`);
  if (first.predicate.value === `${RDFS}seeAlso`) return saying(`${adverb} refers readers to ${values}`);
  if (triples.some(({ object }) => version.isPart(object)))
    return saying(
      `${isGained ? `has ${other ? '' : 'a '}new` : `no longer has ${other ? 'these' : 'this'}`} ${nouns}: ${values}`,
    );
  const areNodes = triples.every(({ object }) => /^(NamedNode|BlankNode)$/.test(object.termType));
  const said = areNodes
    ? predicateOf(
        triples.map((triple) => ({ ...factOf(triple, version), runLength: triples.length })),
        version,
      )
    : undefined;
  const predicate =
    said && !(valueNounOf(first, version) && said.startsWith('was ')) && withAdverb(said, adverb);
  const heading = (subjects: string): string =>
    `${subjects} ${isGained ? 'gained' : 'lost'} ${valueNounOf(first, version) ? pluralOf(noun) : `values for ${predicateWords(first, version)}`}`;
  if (predicate)
    return {
      ...saying(predicate),
      lists: { heading, value: values },
    };
  const part = possession(triples, values, isGained, version);
  const frame = ({ name }: { name: string }, parts: string): string => `${name} ${adverb} has ${parts}.`;
  return {
    say: (who) => frame(who, part),
    ...(words(values).length <= LONG_TEXT && { joins: { key: adverb, part, frame } }),
    ...(part.includes(values) && { lists: { heading, value: values } }),
  };
}

/** Several translations into one language, or long ones, are named and not quoted. */
export function translations(groups: readonly Triples[], isGained: boolean, version: Version): Wording {
  const nouns = groups.map(([first, other]) => (other ? pluralOf : withArticle)(nounOrLabel(first, version)));
  const language = languageName(languageOf(groups[0]?.[0] as Triple));
  return {
    say: ({ name }) => `${name} ${isGained ? 'gained' : 'lost'} ${listed(version, nouns)} in ${language}.`,
  };
}
