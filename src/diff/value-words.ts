// What a report calls subjects, values and their predicates.
import { nounOf } from '../content/predicates';
import { groupBy } from '../content/group-by';
import { languageOf } from './differences';
import { headOf, isPluralNoun } from '../content/words/word-classes';
import { numberText, wordsOf } from '../content/words/words';
import { singularOf } from '../grammar/morphology/noun';
import { code, quoted, words } from '../markup/marked-text';
import { nounFor, takesPlural, valueWords } from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { RDF, RDFS, XSD } from '../rdf/vocabulary';
import { LONG_TEXT } from './edit';
import type { Version } from './version';
import { byName, languageName, listed, shortIri } from './words';

/** Whether an IRI has a name that a reader would know it by. */
export function hasName(node: Term, { source: { content }, graph }: Version): boolean {
  if (node.termType !== 'NamedNode' || content.labels.of(node) !== undefined) return true;
  const { text, address } = content.entities.of(node);
  // A name that was made of its links, such as "the first distribution of …", may mean another node in the other version.
  const isFromIri = wordsOf(text).every((word) => node.value.toLowerCase().includes(word));
  return address !== undefined || (graph.about(node).length > 0 && isFromIri);
}

/** A term as the data has it, for where two values read alike. */
export function exactly(term: Term, version: Version): string {
  if (term.termType === 'NamedNode') return code(shortIri(term.value, version));
  if (term.termType === 'Quad')
    return `the statement ${[term.subject, term.predicate, term.object].map((part) => exactly(part, version)).join(' ')}`;
  if (term.termType === 'BlankNode') return nameOf(term, version);
  const type = term.datatype.value;
  const note = term.language
    ? `in ${languageName(term.language)}`
    : type === `${XSD}string`
      ? 'a plain string'
      : code(shortIri(type, version));
  return `${quoted(term.value)} (${note})`;
}

export function valueOf(triple: Triple, version: Version): string {
  const { object } = triple;
  if (object.termType === 'Quad') return exactly(object, version);
  if (object.termType !== 'Literal')
    return hasName(object, version) ? nameOf(object, version) : exactly(object, version);
  if (/^(https?|mailto|ftp):\S+$/.test(object.value)) return code(object.value);
  const entity = version.source.content.factOf(triple).object;
  const isTyped = object.datatype.value !== `${XSD}string` && !object.language;
  if (entity.kind === 'flag' && isTyped) return code(entity.text);
  return isTyped && /^(number|date|year)$/.test(entity.kind)
    ? words(valueWords(entity))
    : quoted(object.value);
}

export const NARROWER = new Map([
  [`${RDFS}subClassOf`, 'a subclass'],
  [`${RDFS}subPropertyOf`, 'a subproperty'],
]);

/** The singular noun for a triple's value, if its predicate has one. */
export function valueNounOf(triple: Triple, { source: { content, lexicon } }: Version): string | undefined {
  const wider = NARROWER.get(triple.predicate.value)?.replace('a sub', 'super');
  if (wider) return wider;
  const fact = content.factOf(triple);
  const noun =
    content.schema.property(triple.predicate).words === 'is a'
      ? 'type'
      : (nounFor(fact, lexicon) ?? nounOf(fact.predicate));
  return noun && words(isPluralNoun(noun) && !/\bof\b/.test(noun) ? singularOf(noun) : noun);
}

export function predicateWords({ predicate }: Triple, { source }: Version): string {
  return quoted(source.content.schema.property(predicate).words);
}

export function nounOrLabel(triple: Triple, version: Version): string {
  return valueNounOf(triple, version) ?? `${predicateWords(triple, version)} value`;
}

/** With its language. English goes without saying, unless the predicate has other languages too. */
export function nounInLanguage(triple: Triple, version: Version): string {
  const [noun, language] = [nounOrLabel(triple, version), languageOf(triple)];
  const isAlone = version.graph
    .aboutBy(triple.subject, triple.predicate.value)
    .every((one) => languageOf(one) === language);
  return language === '' || (isAlone && /^en\b/.test(language)) ? noun : `${languageName(language)} ${noun}`;
}

/** "The resource" tells a reader nothing, so a subject without a name goes by its IRI or by one of its values. */
function madeName(node: Term, version: Version): string | undefined {
  const kind = kindOf(node, version);
  if (node.termType === 'NamedNode') return `the ${kind} ${code(shortIri(node.value, version))}`;
  const mark = version
    .about(node)
    .find(
      ({ object }) =>
        object.termType === 'Literal' &&
        object.value.length <= LONG_TEXT &&
        version.graph.pointingAt(object).length === 1,
    );
  return mark && `the ${kind} with the ${nounOrLabel(mark, version)} ${valueOf(mark, version)}`;
}

export function nameOf(node: Term, version: Version): string {
  const { content } = version.source;
  const {
    text,
    kind,
    quoted: needsQuotes,
    isUnnamed,
    isTerm,
    common,
    person,
    statement,
  } = content.entities.of(node);
  if (kind === 'code') return code(text);
  if (statement) return `a note on ${words(text.replace(/^the statement “(the statement .*)”$/, '$1'))}`;
  if (isUnnamed) return madeName(node, version) ?? words(text);
  if (person || text.startsWith('“')) return words(text);
  return needsQuotes || isTerm || common || content.schema.isTerm(node) || /(^| )[\p{Ll}-]/u.test(text)
    ? quoted(text)
    : words(text);
}

/** A noun for what a subject is, and that can be counted. */
export function kindOf(node: Term, { source: { content }, graph }: Version): string {
  if (content.entities.of(node).statement) return 'note';
  const types = graph
    .aboutBy(node, `${RDF}type`)
    .map(({ object }) => content.labels.ofClass(object))
    .sort();
  const noun = [content.schema.kindOf(node), content.entities.of(node).noun, ...types].find(
    (one) => one && takesPlural(one) && one !== 'named individual',
  );
  return words(noun ?? 'subject');
}

/** Short enough for "Sula's capacity". */
export function isShortName(name: string): boolean {
  return /^\p{Lu}[\p{L} .-]{0,26}[^\Ws]$/u.test(name);
}

/** With its kind, where the name alone does not show what it is: "the class “Dog”". */
export function introduced(node: Term, version: Version, always = false): string {
  const [name, noun] = [nameOf(node, version), kindOf(node, version)];
  const { isUnnamed, person, statement } = version.source.content.entities.of(node);
  if (isUnnamed || person || statement || (isShortName(name) && !always)) return name;
  const title = /^[\p{L}\p{N}].* /u.test(name) ? `“${name}”` : name;
  return noun === 'subject' ? title : `the ${noun} ${title}`;
}

/** Several subjects' names, all in quotation marks if one is. */
export function namesOf(nodes: readonly Term[], version: Version): string {
  const names = nodes.map((node) => nameOf(node, version)).sort(byName);
  const alike = names.some((name) => name.startsWith('“'))
    ? names.map((name) => (/^\p{Lu}/u.test(name) ? `“${name}”` : name))
    : names;
  return listed(
    version,
    groupBy(alike, (name) => name).map(([name = '', ...more]) =>
      more.length > 0 ? `${name} (${numberText(more.length + 1)} of them)` : name,
    ),
  );
}

/** A noun that holds for all of some subjects, if there is one. */
export function sharedKindOf(nodes: readonly Term[], version: Version): string | undefined {
  const nouns = nodes.map((node) => kindOf(node, version));
  return [nouns, nouns.map((noun) => headOf(noun).toLowerCase())].find((all) => new Set(all).size === 1)?.[0];
}
