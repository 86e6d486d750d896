import type { ObjectKind, Property, Senses, Topic } from '../content/meaning';
import { canonicalIri, localName } from '../rdf/vocabulary';
import { BUILT_IN } from './built-in';
import { parseFrame, WordingError, type Frame } from './frame';
import { guess, guessTopic, plainest, type ValueShape } from './guess';

export type Sort = 'person' | 'place' | 'product' | 'organization';

export interface EntryData {
  /** Example sentences, the best first. */
  say: string[];
  /** A better wording where the subject is known to be of one sort. */
  for?: Partial<Record<Sort, string>>;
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
}

const frames = new Map<string, Frame>();

function frameOf(wording: string): Frame {
  const frame = frames.get(wording) ?? parseFrame(wording);
  frames.set(wording, frame);
  return frame;
}

/** "Was born on" does not fit a place, nor "has … pages" a name. A possessive fits anything. */
function fits(frame: Frame, kind: ObjectKind | undefined, shape: ValueShape): boolean {
  if (!frame.hasObject) return shape === 'flag';
  // After a verb, "false" would be read as a yes.
  if (shape === 'flag') return frame.owned !== undefined && !frame.preposition;
  if (kind === undefined || (frame.owned && !frame.preposition && !frame.tail)) return true;
  if (shape === 'demonym') return kind !== 'country' && fits(frame, kind, 'other');
  if (kind === 'date') return shape === 'date';
  if (kind === 'number') return shape === 'number' || (shape === 'other' && !frame.tail);
  return shape === 'other' || !['person', 'place', 'country', 'class'].includes(kind);
}

function decoded(iri: string): string {
  try {
    return canonicalIri(decodeURIComponent(iri));
  } catch {
    return iri;
  }
}

/** How each predicate is worded: by the author's entry, else a built-in one, else a guess from its label. */
export class Lexicon {
  private readonly known = new Map<string, Wording>();

  constructor(
    private readonly own: ReadonlyMap<string, EntryData> = new Map(),
    private readonly builtIn: ReadonlyMap<string, EntryData> = BUILT_IN,
  ) {}

  readonly senses: Senses = (property) => {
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
      event: isEvent ? `${frame.verb.lex} ${frame.lead}` : undefined,
    };
  };

  wordingOf(property: Property, shape: ValueShape, sort?: Sort): Wording {
    const key = `${shape} ${sort} ${property.iri} ${property.words}`;
    const wording = this.known.get(key) ?? this.choose(property, shape, sort);
    this.known.set(key, wording);
    return wording;
  }

  /** The frame that the label alone suggests. */
  guessed({ words }: Property, shape: ValueShape = 'other'): Frame {
    try {
      return frameOf(guess(words, shape === 'demonym' ? 'other' : shape).wording);
    } catch (error) {
      if (!(error instanceof WordingError)) throw error;
      return frameOf(plainest(words));
    }
  }

  private byIri(iri: string): EntryData | undefined {
    return this.own.get(canonicalIri(iri)) ?? this.builtIn.get(decoded(iri));
  }

  private builtInFor({ iri, words }: Property): EntryData | undefined {
    const label = words.toLowerCase();
    // A Wikidata label has one meaning of its own, which a general entry for the same words may miss.
    const byLabel = /^P\d+$/.test(localName(iri))
      ? undefined
      : (this.builtIn.get(label) ?? this.builtIn.get(label.replace(/^(has|is) (?!part$)/, '')));
    return this.builtIn.get(decoded(iri)) ?? byLabel;
  }

  private entryFor(property: Property): EntryData | undefined {
    return (
      [property.iri, ...property.equivalents].map((iri) => this.byIri(iri)).find(Boolean) ??
      this.builtInFor(property)
    );
  }

  private choose(property: Property, shape: ValueShape, sort?: Sort): Wording {
    const { topic, object } = this.senses(property);
    const fitting = (entry: EntryData | undefined): Frame[] =>
      [(sort && entry?.for?.[sort]) ?? [], entry?.say ?? []]
        .flat()
        .map(frameOf)
        .filter((frame) => fits(frame, entry?.object, shape));
    const [frame, other] = fitting(this.entryFor(property));
    if (frame) return { frame, other, topic, object, guessed: false };

    // A super-property's wording is true but says less, so a label that can be read comes first.
    const [inherited] = guess(property.words, shape).sure
      ? []
      : property.parents.flatMap((iri) => fitting(this.byIri(iri)));
    return { frame: inherited ?? this.guessed(property, shape), topic, object: 'thing', guessed: true };
  }
}
