// Names for the members of well-known code lists, read from their addresses. A file seldom labels them.
import { bareAddress } from './addresses';
import lists from './code-lists.json';
import { dateText } from '../values/dates';
import type { Entity, Locale } from '../fact';
import { wordsOfIdentifier } from './iri-names';
import { settingOf } from './titles';

type Name = Pick<Entity, 'text' | 'kind' | 'quoted' | 'isTerm' | 'sort'>;
type Table = Partial<Record<string, string>>;

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const currencies = new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
/** ISO 3166's codes of two letters, by those of three. */
const SHORT_CODES = new Map(lists.countries.split(' ').map((pair) => [pair.slice(0, 3), pair.slice(3)]));

function lookUp(table: Table, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function named(text: string | undefined): Name | undefined {
  return text ? { text, kind: 'name' } : undefined;
}

/** `Intl` would give a former country's code to its successor, so only current codes are read. */
function country(code: string): Name | undefined {
  const short = code.length === 3 ? SHORT_CODES.get(code) : code;
  const isCurrent =
    short && short !== 'ZZ' && (short === 'UK' || new Intl.Locale(`und-${short}`).region === short);
  const text = isCurrent && regions.of(short);
  return text ? { text, kind: 'name', sort: 'place' } : undefined;
}

/** From an SPDX identifier, or one like it. */
function license(id: string): string | undefined {
  const key = id.toLowerCase().replace(/-license$/, '');
  const [, terms, version] = /^cc-(by(?:-(?:nc|nd|sa))*)(?:-?(\d\.\d))?$/.exec(key) ?? [];
  if (terms) return ['CC', terms.toUpperCase(), version].filter(Boolean).join(' ');
  const [, gnu, number, range] = /^([al]?gpl|gfdl)(?:-(\d\.\d))?(-only|-or-later)?$/.exec(key) ?? [];
  if (!gnu) return lookUp(lists.licenses, key);
  return ['the GNU', gnu.toUpperCase().replace('GF', 'F'), number, range === '-or-later' && 'or later']
    .filter(Boolean)
    .join(' ');
}

function period(lexical: string, type: string, locale: Locale): Name | undefined {
  const text = dateText(lexical, type, { locale });
  return text ? { text, kind: type === 'date' ? 'date' : 'year' } : undefined;
}

const EU = String.raw`publications\.europa\.eu/resource/authority`;
const PERIODS = String.raw`reference\.data\.gov\.uk/id`;

/** Each pattern is for a whole address, less its scheme, "www." and final slash. Its reader gets the groups. */
const RULES = Object.entries<
  (parts: [string, ...(string | undefined)[]], locale: Locale) => Name | undefined
>({
  [String.raw`creativecommons\.org/licenses/([a-z-]+)(?:/(\d\.\d))?(?:/([a-z]{2}|igo))?(?:/(?:legalcode|deed)[.\w-]*)?`]:
    ([terms, version, port]) => {
      const name = license(`cc-${terms}${version ?? ''}`);
      return named(name && port ? `${name} ${port.toUpperCase()}` : name);
    },
  [String.raw`creativecommons\.org/publicdomain/(zero|mark)/1\.0(?:/(?:legalcode|deed)[.\w-]*)?`]: ([tool]) =>
    named(tool === 'zero' ? 'CC0 1.0' : 'the Public Domain Mark 1.0'),
  [String.raw`(?:spdx|opensource|opendefinition|gnu)\.org/licenses?/([\w.-]+?)(?:\.(?:en\.html|html|php|txt|json))?`]:
    ([id]) => named(license(id)),
  [String.raw`usefulinc\.com/doap/licenses/(\w+)`]: ([id]) => named(license(id)),
  [String.raw`apache\.org/licenses/LICENSE-(\d\.\d)(?:\.html|\.txt)?`]: ([version]) =>
    named(license(`apache-${version}`)),
  [String.raw`(unlicense)\.org(?:/1\.0)?`]: ([id]) => named(license(id)),
  [String.raw`opendatacommons\.org/licenses/(odbl|by|pddl)(/1[.-]0)?`]: ([id, version]) =>
    named(license((id === 'by' ? 'odc-by' : id) + (version ? '-1.0' : ''))),
  [String.raw`nationalarchives\.gov\.uk/doc/(open-government-licence)(?:/version/(\d))?`]: ([, version]) =>
    named(`the Open Government Licence${version ? ` ${version}.0` : ''}`),
  [String.raw`${EU}/licence/(\w+)`]: ([id]) =>
    named(license(id.replace(/(\d)_(\d)/, '$1.$2').replace(/(?<=BY|NC)(?=NC|ND|SA)|_/g, '-'))),
  [String.raw`(?:iana\.org/assignments/media-types|w3id\.org/(?:spar/)?mediatype|purl\.org/NET/mediatypes)/(\w+/[\w.+-]+)`]:
    ([type]) => named(lookUp(lists.mediaTypes, type)) ?? { text: type, kind: 'text' },
  [String.raw`${EU}/file-type/([A-Z\d_]+)`]: ([code]) =>
    named(lookUp(lists.fileTypes, code) ?? code.replace(/_/g, ' ')),
  [String.raw`w3\.org/ns/formats/([\w-]+)`]: ([name]) =>
    named(lookUp(lists.fileTypes, name) ?? name.replace(/_/g, ' ')),
  [String.raw`(?:${EU}/atu|.+/(?:[Cc]ountry|[Cc]ountries|iso3166(?:-1)?))[/#]([A-Z]{2,3})`]: ([code]) =>
    country(code),
  [String.raw`(?:purl\.org/NET/rdflicense|[^?#]+/licen[cs]es?)/((?:cc|CC)[\w.-]+)`]: ([id]) =>
    named(license(id)),
  [String.raw`(?:rfc-editor\.org/(?:rfc|info)|(?:tools|datatracker)\.ietf\.org/(?:doc/)?html)/rfc(\d+)(?:\.\w+)?`]:
    ([number]) => named(`RFC ${number}`),
  [String.raw`${EU}/currency/([A-Z]{3})`]: ([code]) => named(currencies.of(code)),
  [String.raw`(?:${EU}/frequency/|purl\.org/cld/freq/|purl\.org/linked-data/sdmx/2009/code#(?=freq))([\w-]+)`]:
    ([code]) =>
      named(
        lookUp(lists.frequencies, code) ??
          (/^[A-Za-z]{5,}$/.test(code) ? wordsOfIdentifier(code).toLowerCase() : undefined),
      ),
  [String.raw`${PERIODS}/(?:gregorian-)?year/(\d{4})`]: ([year], locale) => period(year, 'gYear', locale),
  [String.raw`${PERIODS}/(?:gregorian-)?month/([\d-]+)`]: ([month], locale) =>
    period(month, 'gYearMonth', locale),
  [String.raw`${PERIODS}/(?:gregorian-)?day/([\d-]+)`]: ([day], locale) => period(day, 'date', locale),
  [String.raw`${PERIODS}/(?:gregorian-)?(?:quarter|half)/(\d{4})-([QH][1-4])`]: ([year, part]) =>
    named(`${part} ${year}`),
  [String.raw`${PERIODS}/government-year/(\d{4})-(\d{4})`]: ([from, to]) =>
    named(`the government year ${from}–${to}`),
}).map(([pattern, read]) => ({ pattern: new RegExp(`^${pattern}$`), read }));

/** Most addresses are in no list, and one test tells so. */
const ANY_RULE = new RegExp(`^(?:${RULES.map(({ pattern }) => pattern.source.slice(1, -1)).join('|')})$`);
const TABLES = Object.entries<Table>(lists.tables);

/** "CC BY 4.0", "CSV", "Belgium" or "March 2020" for their addresses in the usual registries. */
export function listedName(iri: string, locale: Locale): Name | undefined {
  if (!iri.startsWith('http')) return undefined;
  const address = bareAddress(iri);
  const vocabulary = lookUp(lists.vocabularies, address);
  if (vocabulary) return named(vocabulary);
  for (const { pattern, read } of ANY_RULE.test(address) ? RULES : []) {
    const [, first, ...others] = pattern.exec(address) ?? [];
    if (first) return read([first, ...others], locale);
  }
  const [start = '', table = {}] = TABLES.find(([one]) => address.startsWith(one)) ?? [];
  const text = lookUp(table, address.slice(start.length));
  return text ? { text, kind: 'name', ...settingOf(text) } : undefined;
}

/** The name for a string, where the predicate shows which list it is from: "BE" as a country, `text/csv` as a format. */
export function nameOfCode(code: string, predicate: string, locale: Locale): Name | undefined {
  const words = predicate.replace(/^has /, '');
  if (/^[A-Z]{2,3}$/.test(code))
    return lists.countryWords.includes(words) && !/^(NA|USA)$/.test(code) ? country(code) : undefined;
  if (/\bformat$|^(media|mime|content) ?type$/i.test(words) && Object.hasOwn(lists.mediaTypes, code))
    return named(lookUp(lists.mediaTypes, code));
  return takesLicense(words) && /^https?:/.test(code) ? listedName(code, locale) : undefined;
}

export function takesLicense(predicate: string): boolean {
  return /\b(licen[cs]e|rights)\b(?! (url|uri|link|page))/i.test(predicate);
}
