// What a triple's object means in its place. The same literal can be a count, a flag or a placeholder.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF } from '../../rdf/vocabulary';
import { endsInKind, nameOfVocabulary } from '../names/addresses';
import { wordsOfIdentifier } from '../names/iri-names';
import { hasOwnCapital } from '../words/common-nouns';
import names from '../names/names.json';
import { choiceIn } from './enumerations';
import { languageOf } from './coded-values';
import type { Entity } from '../fact';
import { flag, truthOf } from './flags';
import { fieldOf, isPage } from '../dbpedia/pages';
import { looksLikePlaceholder, placeholderIn, takesAnyString } from './placeholders';
import type { Data } from '../reading';
import { textTripleOf } from '../folding/text-nodes';
import { LONGEST_INLINE_TEXT } from './values';

/** A SHA-512 checksum still fits. */
const LONGEST_INLINE_CODE = 140;

/** With more triples than this, a subject is a log, and comparing its times would take long. */
const MOST_COMPARED = 200;

/** Whether a time differs from another of its subject's only in its milliseconds. */
function needsFraction({ subject, predicate, object }: Triple, graph: Graph): boolean {
  const second = /^\S+[T ]\d\d:\d\d:\d\d(?=\.)/.exec(object.value.slice(0, 40))?.[0];
  if (!second) return false;
  const own = graph.about(subject);
  const millisecond = object.value.slice(0, `${second}.000`.length);
  return (
    predicate.value === `${RDF}first` ||
    own.length > MOST_COMPARED ||
    own.some((other) => other.object.value.startsWith(second) && !other.object.value.startsWith(millisecond))
  );
}

/** Whether a value would break up a sentence: code whose lines or spaces matter, or a very long text. */
export function standsApart({ kind, key, text }: Entity): boolean {
  const isLong =
    text.length >
    (kind === 'code' && !/^\w+:\/\/\S+$/.test(text) ? LONGEST_INLINE_CODE : LONGEST_INLINE_TEXT);
  return key.startsWith('"') && (isLong || (kind === 'code' && /[\n\r\t]| {2}/.test(text)));
}

/** A jurisdiction of "Jurisdiction Global" is "Global". One word at the end may belong to the name, as in "Mexico City". */
function withoutWords(entity: Entity, words: string, isDescribed: boolean): Entity {
  const text = entity.text.toLowerCase();
  const whole = words.toLowerCase().replace(/^has /, '');
  const own = text.includes(whole) ? whole : (whole.split(' ').at(-1) ?? '');
  const isPhrase = own.includes(' ');
  if (entity.isUnnamed || (!isPhrase && (isDescribed || !names.prefixNouns.includes(own)))) return entity;
  const rest = text.startsWith(`${own} `)
    ? entity.text.slice(own.length + 1)
    : isPhrase && text.endsWith(` ${own}`) && entity.text.slice(0, -own.length - 1);
  return rest && /^\p{Lu}\p{L}+( \p{L}+)*$/u.test(rest)
    ? { ...entity, text: rest, definite: undefined }
    : entity;
}

/** A status, a role or the like as ordinary words, where the data has only a token for it. */
function asChoice(object: Term, entity: Entity, words: string, { entities }: Data): Entity | undefined {
  const isToken =
    object.termType === 'Literal'
      ? entity.kind === 'text' && entity.text === object.value
      : entities.names.isBareIri(object) && !entity.address && !entity.quoted && !isPage(object.value);
  const token = object.termType === 'Literal' ? object.value : localName(object.value);
  // A string with one capital may be a name. One with several, or with none, is a machine's.
  const isWritten = object.termType === 'Literal' && /^\p{Lu}[\p{Ll}-]+$/u.test(token);
  const text = isToken && !isWritten && !entity.text.includes('/') && choiceIn(token, words);
  return text ? { key: entity.key, text, kind: 'name', isTerm: true, person: false } : undefined;
}

/** A member of an enumeration: schema.org's, which JSON-LD mostly has as a string, or CIM's `PhaseCode.ABC`. */
function memberOf(object: Term, { entities }: Data): Entity | undefined {
  const { key, value } = object;
  const [, ofSchema] =
    (object.termType === 'Literal' && /^https?:\/\/schema\.org\/(\p{Lu}\p{L}+)$/u.exec(value)) || [];
  const [, ofClass] =
    (/#(?:\p{Lu}\p{Ll}+){2,}\./u.test(value) &&
      entities.names.isBareIri(object) &&
      /\.(\p{L}+)$/u.exec(value)) ||
    [];
  const token = ofSchema ?? ofClass;
  if (!token) return undefined;
  const words = wordsOfIdentifier(token);
  const text = /\p{Ll}{2}/u.test(token) && !hasOwnCapital(words) ? words : token;
  return { key, text, kind: 'name', isTerm: text !== token, person: false };
}

/** "the Harbor ontology", for an import that is known only by its address. Two of one name keep their addresses. */
function asImport(
  { subject, predicate, object }: Triple,
  { kind }: Entity,
  { graph }: Data,
): Entity | undefined {
  if (predicate.value !== `${OWL}imports` || object.termType !== 'NamedNode' || kind !== 'code')
    return undefined;
  const { key, value } = object;
  const name = nameOfVocabulary(value);
  const namesakes = graph
    .aboutBy(subject, predicate.value)
    .filter((other) => nameOfVocabulary(other.object.value) === name);
  if (!name || namesakes.length > 1) return undefined;
  const address = value.startsWith('http') ? value : undefined;
  return { key, text: `the ${name} ontology`, kind: 'name', person: false, isUnnamed: true, address };
}

const NUMBERED = /^the ([\p{L} -]+) \(#\d+\)$/u;

/** "An unnamed agent" for "the agent (#6)", unless the subject has another that it must be told from. */
function withoutNumber({ subject, object }: Triple, entity: Entity, data: Data): Entity | undefined {
  const noun = entity.isUnnamed && NUMBERED.exec(entity.text)?.[1];
  if (!noun || noun !== entity.noun) return undefined;
  const own = data.graph.about(subject);
  const isRival = (other: Term): boolean =>
    other !== object && other.termType !== 'Literal' && data.entities.of(other).noun === noun;
  return own.length > MOST_COMPARED || isRival(subject) || own.some((other) => isRival(other.object))
    ? undefined
    : { ...entity, text: `an unnamed ${noun}` };
}

export function objectOf(triple: Triple, data: Data): Entity {
  const { graph, entities, schema, senses } = data;
  const object = textTripleOf(triple, data)?.object ?? triple.object;
  const property = schema.property(triple.predicate);
  // A list's cell says nothing about its item.
  const words = /^(first|_\d+)$/.test(property.iri.replace(RDF, '')) ? '' : property.words;
  const kind = senses(property).object;
  const { key } = object;

  const language = object.termType === 'Literal' && languageOf(object, property.iri);
  if (language) return { key, text: language, kind: 'name', person: false };
  const member = memberOf(object, data);
  if (member) return member;
  const truth = words && kind !== 'prose' && kind !== 'class' ? truthOf(object, words, kind) : undefined;
  if (truth !== undefined) return flag(truth, key);
  if (
    words &&
    kind === 'thing' &&
    looksLikePlaceholder(object) &&
    !takesAnyString(words) &&
    !/^(NA|Na[nt])$/.test(object.value)
  )
    return { key, text: `“${object.value.trim()}”`, kind: 'text', placeholder: true };
  // A thing that is its own identifier is identified by its IRI, not by its title.
  if (
    object === triple.subject &&
    object.termType === 'NamedNode' &&
    /\b(identifier|id|[iu]ri|code|notation)$/i.test(words)
  )
    return { key, ...entities.names.termOrAddress(object, words, false) };
  const entity = entities.asObject(object, words, {
    isLink: kind === 'link',
    exact: needsFraction(triple, graph),
    noYearZero: fieldOf(property.iri) !== undefined || isPage(triple.subject.value),
  });
  const imported = asImport(triple, entity, data);
  if (imported) return imported;
  const saysOnlyKind =
    entity.text.toLowerCase() === localName(object.value).toLowerCase() && endsInKind(object.value, words);
  if (saysOnlyKind && kind !== 'class' && entities.names.isBareIri(object) && !schema.kindOf(object))
    return { key, ...entities.names.termOrAddress(object, words, false) };
  const keepsName =
    kind === 'class' || fieldOf(property.iri) !== undefined || schema.kindOf(object) !== undefined;
  const choice = !keepsName && asChoice(object, entity, words, data);
  if (choice) return choice;
  const isBare = (): boolean =>
    !data.labels.of(object) && graph.about(object).every(({ predicate }) => predicate.value === `${RDF}type`);
  const missing = words && kind === 'thing' && !keepsName && placeholderIn(object);
  if (missing && isBare()) return { key, text: `“${missing}”`, kind: 'text', placeholder: true };
  const unnumbered = withoutNumber(triple, entity, data);
  if (unnumbered) return unnumbered;
  const seen = entities.names.seenFrom(triple.subject, object, entity);
  const isFromIri = object.termType === 'NamedNode' && seen.kind === 'name' && !data.labels.of(object);
  return isFromIri ? withoutWords(seen, words, graph.about(object).length > 0) : seen;
}
