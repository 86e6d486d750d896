// Names for things that are known only by an address.
import { isKnownWord } from '../words/word-classes';
import { isFunctionWord, stem, wordsOf } from '../words/words';
import { decodedName, isMachineId, isOpaque, wordsOfIdentifier } from './iri-names';
import { spelledOut } from './iri-words';
import lists from './names.json';
import registries from './registries.json';

/** A longer slug is the title of a page. */
const MOST_WORDS = 6;
/** A shorter word that is no English is taken for an acronym in a vocabulary's name. */
const SHORTEST_WORD = 5;

/** The fragment by which a page stands for its owner or its topic. */
const SELF = /\/*#(me|i|this|it|id|webid)$/;

const REGISTRIES = Object.entries(registries).map(([pattern, name]) => ({
  pattern: new RegExp(`^${pattern}$`),
  name,
}));

/** An address without its scheme, its "www." and its last slash or hash. */
export function bareAddress(iri: string): string {
  return iri.replace(/^https?:\/\/(www\.)?|[/#]+$/g, '');
}

/** "ORCID 0000-0002-1825-0097", "Wikidata Q42": a registry's name and its id for a thing. */
export function registryId(iri: string): string | undefined {
  if (!iri.startsWith('http')) return undefined;
  const address = bareAddress(iri);
  const found = REGISTRIES.find(({ pattern }) => pattern.test(address));
  return found && address.replace(found.pattern, found.name);
}

/** Whether a predicate's values are wanted as addresses, even where they have a name. */
export function asksForAddress(predicate: string): boolean {
  return /\b(namespace|uri|iri|identifier|id)$/i.test(predicate);
}

/** Whether an address ends in no more than the word for a vocabulary or a data set, where a predicate asks for one. */
export function endsInKind(iri: string, predicate: string): boolean {
  const kinds = lists.collectionSegments;
  return (
    iri.startsWith('http') &&
    kinds.includes(decodedName(iri).toLowerCase()) &&
    [...kinds, 'target', 'subset'].includes(predicate.split(' ').at(-1) ?? '')
  );
}

/** Whether the folders of an address hold things of one kind, as `/person/` does, and not the pages of a site. */
function isInListOfThings(folders: readonly string[], predicate: string): boolean {
  const last = wordsOf(folders.at(-1) ?? '').map(stem);
  // Only the predicate's last noun says what its values are: `/research/` holds no "research courses".
  const noun = wordsOf(predicate)
    .filter((word) => !isFunctionWord(word))
    .slice(-1);
  return (
    [...noun, ...lists.thingSegments].some((word) => last.includes(stem(word))) ||
    folders.some((folder) => lists.vocabularySegments.includes(folder))
  );
}

/** "Charles Foster" for `…/person/charles-foster`. Undefined where the address ends in an id, a file or a page's slug. */
export function nameInAddress(iri: string, predicate: string): string | undefined {
  const asked = wordsOf(predicate);
  if (!iri.startsWith('http') || iri.includes('?')) return undefined;
  if (asked.some((word) => lists.addressWords.includes(word))) return undefined;
  const own = iri.replace(SELF, '');
  const [host = '', ...path] = bareAddress(own).split(/[/#]+/);
  // An organization is known by its site.
  if (path.length === 0)
    return asked.some((word) => lists.organizationWords.includes(word)) && !/:|\d$/.test(host)
      ? host
      : undefined;
  const slug = decodedName(own);
  if (/\.wikipedia\.org$/.test(host))
    return /^wiki\/[^/:]+$/.test(path.join('/')) ? slug.replace(/_/g, ' ') : undefined;
  const isSlug =
    /^\p{L}[\p{L}\d '’_-]+$/u.test(slug) && !isOpaque(own) && !isMachineId(slug.replace(/ /g, '_'));
  const name = isSlug && !lists.pageSegments.includes(slug.toLowerCase()) ? spelledOut(slug) : undefined;
  if (!name || !/\p{L}\p{Ll}{2}/u.test(name) || /\p{Ll}\d|\d\p{Ll}|\d{5}/u.test(name)) return undefined;
  const count = name.split(' ').length;
  const folders = path.slice(0, -1).map((folder) => wordsOfIdentifier(folder).toLowerCase());
  if (isInListOfThings(folders, predicate)) return count <= 2 * MOST_WORDS ? name : undefined;
  const isThing = own !== iri || /#./.test(iri) || (count > 1 && /^\p{Lu}/u.test(slug));
  return isThing && count <= MOST_WORDS ? name : undefined;
}

/** "Pizza" for `…/ontologies/pizza.owl`, "PAV 2.3" for `…/pav/2.3`: the last part that is no version and no word for ontology. */
export function nameOfVocabulary(iri: string): string | undefined {
  if (!/^(http|file:)/.test(iri) || iri.includes('?')) return undefined;
  const parts = bareAddress(iri)
    .replace(/\.(owl|ttl|rdfs?|xml|n3|nt|jsonld)$/i, '')
    .split(/[/#]+/)
    // The folders of a local file are no part of its name.
    .slice(iri.startsWith('file:') ? -1 : 1);
  const isVersion = (part: string): boolean => /^v?\d[\d.-]*$/.test(part);
  const slug = parts.findLast(
    (part) => !isVersion(part) && !lists.ontologySegments.includes(part.toLowerCase()),
  );
  const own = slug?.replace(/[-_]?([Oo]ntology|[Vv]ocabulary)$/, '');
  if (!slug || !own || isMachineId(own) || /^[A-Za-z]?\d*$/.test(own)) return undefined;
  const isAcronym = own.length < SHORTEST_WORD && !isKnownWord(own) && !/\p{Lu}/u.test(own);
  const version = parts.slice(parts.indexOf(slug) + 1).find((part) => /^v?\d+(\.\d+)+$/.test(part));
  return [isAcronym ? own.toUpperCase() : (spelledOut(own) ?? own), version].filter(Boolean).join(' ');
}
