import { remembered, rememberedFor } from '../remembered';
import type { Entity } from '../content/fact';
import type { ObjectKind, Property, Senses, Topic } from '../content/meaning';
import { canonicalIri, localName } from '../rdf/vocabulary';
import { BUILT_IN } from './built-in';
import english from './english.json';
import { eventOf, frameOf, WordingError, type Frame } from './frame';
import { guess, guessMeasure, guessTopic, plainest, plainWordsOf, setting, type ValueShape } from './guess';
import { isUnreadable } from './guess/awkward';
import { verbFor, type Participants } from './noun-verbs';
import { swapped, turned } from './turn';
import valueKinds from './value-kinds.json';

const VALUE_KINDS = Object.entries(valueKinds).map(([name, form]) => [name, new RegExp(form, 'u')] as const);

/** The kinds in `value-kinds.json` that a value's text is of. */
export function kindsOfValue(text: string): string[] {
  return VALUE_KINDS.flatMap(([name, form]) => (form.test(text) ? name : []));
}

export type Sort = 'person' | 'place' | 'product' | 'organization';

export interface EntryData {
  /** Example sentences, the best first. */
  say: string[];
  /** A better wording where the subject is known to be of one sort. */
  for?: Partial<Record<Sort, string>>;
  /** A better wording where all the values are of one kind: "country", "demonym", "noun", or one in `value-kinds.json`. */
  when?: { value: string; say: string; object?: ObjectKind; for?: Sort }[];
  object?: ObjectKind;
  topic?: Topic;
}

export interface Wording {
  frame: Frame;
  /** Another way to say it. */
  other?: Frame;
  object: ObjectKind;
  topic: Topic;
  guessed: boolean;
  /** It is the author's. */
  isOwn?: boolean;
}

const SHAPES: Partial<Record<Entity['kind'], ValueShape>> = {
  flag: 'flag',
  date: 'date',
  year: 'date',
  number: 'number',
};

export { frameOf };

/** Their entries have their own wordings for kinds of subjects and values. */
const DBPEDIA_OR_WIKIDATA = /^https?:\/\/(dbpedia|www\.wikidata)\.org\//;

/** "Was born on" does not fit a place, nor "has … pages" a name. A possessive fits anything. */
function fits(frame: Frame, kind: ObjectKind | undefined, shape: ValueShape): boolean {
  if (!frame.hasObject) return shape === 'flag';
  // After a verb, "false" would be read as a yes.
  if (shape === 'flag')
    return english.takingFlags.includes(frame.owned?.noun.split(' ').at(-1) ?? '') && !frame.preposition;
  if (shape === 'namesake') return fits(frame, kind, 'other');
  // A number under "children" counts them.
  if (shape === 'number' && kind === 'person') return false;
  if (kind === undefined || (frame.owned && !frame.preposition && !frame.tail)) return true;
  if (shape === 'demonym') return kind !== 'country' && fits(frame, kind, 'other');
  if (kind === 'date') return shape === 'date';
  if (kind === 'number') return shape === 'number' || (shape === 'other' && !frame.tail);
  return shape === 'other' || !['person', 'place', 'country', 'class'].includes(kind);
}

const isUnreadableLabel = remembered((words) => isUnreadable(words.split('\n')));

function decoded(iri: string): string {
  try {
    return canonicalIri(decodeURIComponent(iri));
  } catch {
    return iri;
  }
}

/** How each predicate is worded: by the author's entry, else a built-in one, else a guess from its label. */
export class Lexicon {
  private readonly wordingsByLabel = remembered(() => new Map<string, Wording>());
  /** By the shape of the value and the sort of the subject. */
  private readonly wordingsFor = rememberedFor((property: Property) =>
    this.wordingsByLabel(`${property.iri} ${property.words} ${plainWordsOf(property).join(' ')}`),
  );
  private readonly guesses = new Map<string, Frame>();
  private readonly knownSenses = new WeakMap<Property, ReturnType<Senses>>();

  constructor(
    private readonly own: ReadonlyMap<string, EntryData> = new Map(),
    private readonly builtIn: ReadonlyMap<string, EntryData> = BUILT_IN,
  ) {}

  readonly senses: Senses = (property, kind) => {
    const sense = this.knownSenses.get(property) ?? this.senseOf(property);
    this.knownSenses.set(property, sense);
    if (!kind) return sense;
    return { ...sense, isAwkward: this.isAwkward(property, SHAPES[kind] ?? 'other') };
  };

  private isAwkward(property: Property, shape: ValueShape): boolean {
    const { frame, guessed } = this.wordingOf(property, shape);
    return frame.wording.includes('“') || (guessed && isUnreadableLabel(plainWordsOf(property).join('\n')));
  }

  /** A property's wording as said of its object, with `canTurn` where the subject comes first in it. */
  private turnedWordingOf(property: Property): Wording & { canTurn: boolean } {
    const { frame, other, guessed } = this.wordingOf({ ...property, isTurned: false }, 'other');
    const isSound = !this.senses({ ...property, isTurned: false }).isAwkward;
    const [best] = [frame, other]
      .flatMap((one) => (one && !one.inverse && isSound ? (turned(one, property.isOnlyValue) ?? []) : []))
      .sort((a, b) => Number(a.preposition === 'of') - Number(b.preposition === 'of'));
    const own = swapped(best ?? frame);
    return { frame: own, object: 'thing', topic: 'relations', guessed, canTurn: isSound && !own.inverse };
  }

  private senseOf(property: Property): ReturnType<Senses> {
    if (property.isTurned) {
      const { frame, topic, object, canTurn } = this.turnedWordingOf(property);
      return { topic, object, identity: frame.wording, noun: frame.owned?.noun, lasting: true, canTurn };
    }
    const entry = this.entryFor(property);
    const { topic, object = 'thing' } = {
      topic: guessTopic(property.words),
      ...this.builtInFor(property),
      ...entry,
    };
    const [wording] = entry?.say ?? [];
    const frame = wording === undefined ? undefined : frameOf(wording);
    const isEvent =
      frame?.verb.tense === 'past' && !frame.owned && /^(in|on|at|by)$/.test(frame.preposition ?? '');
    return {
      topic,
      object,
      identity: wording ?? property.words,
      event: isEvent ? eventOf(frame) : undefined,
      noun: frame?.owned?.noun,
      lasting: frame?.verb.tense !== 'past' || english.lastingVerbs.includes(frame.verb.lex),
      isAwkward:
        !entry &&
        (isUnreadable(plainWordsOf(property)) ||
          !(['other', 'date', 'number', 'flag'] as const).some((shape) => guess(property, shape).sure)),
      // An entry for this very property has its own words for the unit, if any.
      measure: !entry || entry === this.byLabel(property) ? guessMeasure(property) : undefined,
    };
  }

  wordingOf(property: Property, shape: ValueShape, sort?: Sort): Wording {
    if (property.isTurned) return this.turnedWordingOf(property);
    const [known, key] = [this.wordingsFor(property), shape + (sort ?? '')];
    const wording = known.get(key) ?? this.choose(property, shape, sort);
    known.set(key, wording);
    return wording;
  }

  /** The wording for the kind of value that a property has here. `kinds` is asked only where the entry has such wordings. */
  specialWordingOf(property: Property, kinds: () => readonly string[], sort?: Sort): Wording | undefined {
    if (property.isTurned) return undefined;
    const cases = this.entryFor(property)?.when?.filter((one) => (one.for ?? sort) === sort);
    const own = cases ? kinds() : [];
    const found = cases?.find(({ value }) => own.includes(value));
    if (!found) return undefined;
    const { topic } = this.senses(property);
    return { frame: frameOf(found.say), topic, object: found.object ?? 'thing', guessed: false };
  }

  /** A wording with a verb in the place of "its X is", where the noun has one. An author's wording stays as it is. */
  withVerb(property: Property, wording: Wording, participants: Participants): Wording {
    const isSettled = wording.isOwn === true || DBPEDIA_OR_WIKIDATA.test(property.iri);
    // "is dated" fits any subject, and one of a known kind may have a better verb.
    const possessive = wording.object === 'date' && wording.other?.owned ? wording.other : wording.frame;
    const say = !isSettled && verbFor(possessive, participants);
    if (!say) return wording;
    const object = participants.valueKinds().includes('date')
      ? 'date'
      : say === '{subject} is {object}'
        ? 'text'
        : 'thing';
    return { ...wording, frame: frameOf(say), other: possessive, object };
  }

  /** The frame that the label alone suggests. */
  guessed(property: Property, shape: ValueShape = 'other'): Frame {
    if (property.isTurned) return swapped(this.guessed({ ...property, isTurned: false }));
    const key = `${shape} ${JSON.stringify(property)}`;
    const frame = this.guesses.get(key) ?? this.guessFor(property, shape);
    this.guesses.set(key, frame);
    return frame;
  }

  private guessFor(property: Property, shape: ValueShape): Frame {
    try {
      return frameOf(guess(property, shape).wording);
    } catch (error) {
      if (!(error instanceof WordingError)) throw error;
      return frameOf(shape === 'flag' ? setting(property.words) : plainest(property.words));
    }
  }

  /** A wording that only quotes the label and shows the values, and so is true of any flags. */
  settingOf(property: Property, both = false): Wording {
    const frame = frameOf(setting(property.words, both));
    return { frame, topic: this.senses(property).topic, object: 'thing', guessed: !this.entryFor(property) };
  }

  private byIri(iri: string): EntryData | undefined {
    return this.own.get(canonicalIri(iri)) ?? this.builtIn.get(decoded(iri));
  }

  private byLabel(property: Property): EntryData | undefined {
    const find = (label: string): EntryData | undefined =>
      this.builtIn.get(label) ?? this.builtIn.get(label.replace(/^(has|is) (?!part$)/, ''));
    const own = find(property.words.toLowerCase());
    if (own) return own;
    const plain = plainWordsOf(property).filter((word) => word !== 'has');
    const entry = find(plainWordsOf(property).join(' ').toLowerCase());
    // The verb for one word may not suit a label that was longer: an "asset tag" does not tag anything.
    return plain.length > 1 || entry?.say[0]?.startsWith("{subject}'s") ? entry : undefined;
  }

  private builtInFor(property: Property): EntryData | undefined {
    // FHIR names an element with its resource before release 5, as in "Observation.subject", and without since.
    const iri = property.iri.replace(/^(http:\/\/hl7\.org\/fhir\/).*\./, '$1');
    // A Wikidata label has one meaning of its own, which a general entry for the same words may miss.
    const isWikidata = /^P\d+$/.test(localName(iri));
    return (
      this.builtIn.get(decoded(iri)) ??
      (isWikidata ? undefined : this.byLabel(property)) ??
      this.sharedEntry(iri)
    );
  }

  /** For a name such as "founder/foundedBy", whose alternatives are all worded alike. */
  private sharedEntry(iri: string): EntryData | undefined {
    const [, namespace, names] = /^(.*[/#])([^/#]+%2F[^/#]+)$/.exec(iri) ?? [];
    const [first, ...more] = names?.split('%2F').map((name) => this.builtIn.get(namespace + name)) ?? [];
    return more.every((entry) => entry?.say[0] === first?.say[0]) ? first : undefined;
  }

  private readonly entryFor = rememberedFor(
    (property: Property): EntryData | undefined =>
      [property.iri, ...property.equivalents].map((iri) => this.byIri(iri)).find(Boolean) ??
      this.builtInFor(property),
  );

  private choose(property: Property, shape: ValueShape, sort?: Sort): Wording {
    const { topic, object } = this.senses(property);
    const fitting = (entry: EntryData | undefined): Frame[] => {
      const framesOf = (wordings: readonly string[] = []): Frame[] =>
        wordings.map(frameOf).filter((frame) => fits(frame, entry?.object, shape));
      const own = framesOf([(sort && entry?.for?.[sort]) ?? []].flat());
      // A sort has its own verb because the general one does not suit it: a town is not "from" its country.
      return [...own, ...framesOf(entry?.say).filter(({ owned }) => owned ?? own.length === 0)];
    };
    const entry = this.entryFor(property);
    // A general entry for things does not suit a number: "members" then counts, and "interest" is money.
    const isMisfit = shape === 'number' && entry?.object === 'thing' && entry === this.byLabel(property);
    const [frame, other] = fitting(entry).filter(({ owned }) => !isMisfit || owned?.plural === false);
    const isOwn = [property.iri, ...property.equivalents].some((iri) => this.own.has(canonicalIri(iri)));
    if (frame) return { frame, other, topic, object, guessed: false, isOwn };

    // A super-property's wording is true but says less, so a label that can be read comes first.
    // That a property is false does not make its super-property false.
    const [inherited] =
      shape === 'flag' || guess(property, shape).sure
        ? []
        : property.parents.flatMap((iri) => fitting(this.byIri(iri)));
    return { frame: inherited ?? this.guessed(property, shape), topic, object: 'thing', guessed: true };
  }
}
