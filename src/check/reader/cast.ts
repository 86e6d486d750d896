import { COUNTRIES } from '../../content/values/countries';
import type { Entity } from '../../content/fact';
import { nameFromIri } from '../../content/names/iri-names';
import { coarserThan, datesIn } from './dates';
import english from './english.json';
import { amountAt, type Amount } from './numbers';
import { keysOf, squash, tokensOf } from './tokens';
import { NAME_ENDINGS, NAME_GLUE } from './word-lists';

/** How words point at an entity. `coarse` is a year for a date, and `adjective` "Danish" for Denmark. */
export type Fit = 'exact' | 'variant' | 'adjective' | 'coarse';

/** What a text can tell apart: entities that are written alike are one. */
export interface Referent {
  entity: Entity;
  /** The keys of its name's words. */
  words: readonly string[];
  amount?: Amount;
  /** Common nouns that may stand for it after "the". */
  nouns: Set<string>;
}

export interface Spelling {
  referent: Referent;
  fit: Fit;
  /** "US" is the country, and "us" is not. */
  needsCapitals?: boolean;
}

const ALIASES = new Map(
  Object.entries(english.aliases).map(([name, all]) => [squash(name), all.split(', ')]),
);
const DEMONYMS = Object.entries(english.demonyms).map((pair) => pair.map(squash) as [string, string]);
const LANDS = new Set([...COUNTRIES].map(squash));
const PREFIX = 3;

function idOf({ text, unit, kind }: Entity): string {
  return `${kind === 'number' && text.startsWith('-') ? '-' : ''}${squash(text) || text} ${unit ?? ''}`;
}

/** As its IRI has it. */
export function fullNameOf({ key, text }: Entity): string {
  return key.startsWith('<') ? nameFromIri(key.slice(1, -1)) : text;
}

function variantsOf(text: string, words: readonly string[]): string[] {
  const name = words.join('');
  const trimmed = [
    squash(text.replace(/\s*\(.*\)$/, '')),
    squash(text.replace(/^(https?:\/\/)(www\.)?/, '')),
    squash(/^(\p{Lu}[^,]+), \p{Lu}[^,]+$/u.exec(text)?.[1] ?? ''),
    words.slice(Number(/^(the|an?)$/.test(words[0] ?? ''))).join(''),
    words.slice(0, NAME_ENDINGS.has(words.at(-1) ?? '') ? -1 : undefined).join(''),
  ];
  const plurals = [`${name}s`, `${name}es`, name.replace(/y$/, 'ies')];
  const singulars = [name.replace(/ies$/, 'y'), name.replace(/e?s$/, ''), name.replace(/s$/, '')];
  const numbers = /[a-z]{3}$/.test(name) ? [...plurals, ...singulars] : [];
  const aliases = (ALIASES.get(name) ?? []).filter((one) => /\p{Ll}/u.test(one)).map(squash);
  return [...trimmed, ...numbers, ...aliases];
}

function adjectivesOf(name: string): string[] {
  const listed = DEMONYMS.flatMap((pair) => (pair.includes(name) ? pair.filter((one) => one !== name) : []));
  const root = name.replace(/[aeoy]$|on$/, '');
  const regular = root.length < 4 ? [] : ['an', 'ian', 'ean', 'ese', 'i'].map((end) => root + end);
  return [...listed, ...regular];
}

function add<T>(map: Map<string, T[]>, key: string, value: T): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

/** The entities that a text may speak of, indexed by the ways to write them. */
export class Cast {
  private readonly referents = new Map<string, Referent>();
  private readonly known = new WeakMap<Entity, Referent>();
  private readonly spellings = new Map<string, Spelling[]>();
  /** The lengths of the spellings, by how they begin. */
  private readonly lengths = new Map<string, Set<number>>();
  private readonly values = new Map<string, Spelling[]>();
  private readonly byWord = new Map<string, Referent[]>();
  readonly amounts: Referent[] = [];

  /** Adds the entity where it is new. */
  of(entity: Entity): Referent {
    let referent = this.known.get(entity) ?? this.referents.get(idOf(entity));
    if (!referent) {
      referent = { entity, words: keysOf(entity.text), nouns: new Set() };
      this.referents.set(idOf(entity), referent);
      this.index(referent);
    }
    if (!this.known.has(entity)) {
      this.known.set(entity, referent);
      // Of a thing and a string that are written alike, the thing is what pronouns mean.
      if (entity.kind === 'name' && referent.entity.kind !== 'name') referent.entity = entity;
      if (LANDS.has(squash(entity.text))) referent.nouns.add('country');
      if (entity.noun) referent.nouns.add(squash(entity.noun));
    }
    return referent;
  }

  /** The spellings that begin at an offset of a squashed text, the longest first. */
  spelledAt(squashed: string, offset: number): { length: number; spellings: Spelling[] }[] {
    const lengths = new Set<number>();
    for (let size = 1; size <= PREFIX; size++)
      for (const length of this.lengths.get(squashed.slice(offset, offset + size)) ?? []) lengths.add(length);
    return [...lengths]
      .sort((a, b) => b - a)
      .flatMap((length) => {
        const spellings =
          offset + length <= squashed.length && this.spellings.get(squashed.slice(offset, offset + length));
        return spellings ? { length, spellings } : [];
      });
  }

  /** By a number's key or a date's reading. */
  valued(key: string): readonly Spelling[] {
    return this.values.get(key) ?? [];
  }

  /** Those with a word in their name that begins as this one does. */
  withWordLike(word: string): readonly Referent[] {
    return this.byWord.get(word.slice(0, PREFIX)) ?? [];
  }

  private index(referent: Referent): void {
    const { entity, words } = referent;
    const { text, kind } = entity;
    if (kind === 'flag') return;
    const tokens = tokensOf(text);
    const [date] = datesIn(text);
    const amount = amountAt(
      tokens,
      tokens.findIndex(({ key }) => key),
    );
    const isQuantity = amount && !amount.inWords && (amount.end === tokens.length || kind === 'number');
    if (date && (kind === 'date' || date.end - date.start > text.length - 3)) {
      for (const reading of date.readings.slice(0, 1)) {
        add(this.values, reading, { referent, fit: 'variant' });
        for (const coarse of coarserThan(reading)) add(this.values, coarse, { referent, fit: 'coarse' });
      }
      return this.spell(words.join(''), { referent, fit: 'exact' });
    }
    if (isQuantity && !/\d/.test(text.slice(tokens[amount.to]?.start ?? Infinity))) {
      referent.amount = {
        ...amount,
        unit: amount.unit ?? amountAt(tokensOf(`1 ${entity.unit ?? ''}`), 0)?.unit,
      };
      this.amounts.push(referent);
      add(this.values, amount.key, { referent, fit: 'exact' });
      if (amount.to === tokens.length) return;
    }

    const name = words.join('');
    this.spell(name, { referent, fit: 'exact' });
    if (referent.amount) return;
    for (const variant of new Set(variantsOf(text, words)))
      if (variant !== name && variant.length > 2) this.spell(variant, { referent, fit: 'variant' });
    if (entity.key.startsWith('<')) this.spell(squash(entity.key), { referent, fit: 'variant' });
    if (kind === 'code') return;
    // A name from an IRI may have dropped its "(film)".
    const full = squash(fullNameOf(entity));
    if (full !== name && full.startsWith(name)) this.spell(full, { referent, fit: 'variant' });
    if (entity.shortName) this.spell(squash(entity.shortName), { referent, fit: 'variant' });
    const own = words.filter((word) => !NAME_GLUE.has(word));
    const initials = own.length > 2 ? [own.map((word) => word.charAt(0)).join('')] : [];
    for (const short of [
      ...initials,
      ...(ALIASES.get(name) ?? []).filter((one) => !/\p{Ll}/u.test(one)).map(squash),
    ])
      this.spell(short, { referent, fit: 'variant', needsCapitals: true });
    if (words.length <= 3 && /^\p{Lu}/u.test(text))
      for (const adjective of new Set(adjectivesOf(name)))
        this.spell(adjective, { referent, fit: 'adjective' });
    for (const start of new Set(own.map((word) => word.slice(0, PREFIX)))) add(this.byWord, start, referent);
  }

  private spell(squashed: string, spelling: Spelling): void {
    if (squashed === '') return;
    add(this.spellings, squashed, spelling);
    const start = squashed.slice(0, PREFIX);
    this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(squashed.length));
  }
}
