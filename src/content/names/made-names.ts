// Names for things that have only an id: "Order 1042", "the event of May 2, 2020", "the CSV distribution of Bees".
import type { Graph, Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF, RDFS } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { bareWordsOf } from './held-names';
import { instanceNounOf } from './instance-nouns';
import { isMachineId, isSerial, nounOfFolder } from './iri-names';
import type { Labels } from './labels';
import { compareText } from '../values/languages';
import lists from './names.json';
import { arePeople } from './people';
import { looksLikePlaceholder } from '../values/placeholders';
import { nounOf } from '../predicates';
import type { Schema } from '../schema';
import { isGeneral, isPluralNoun, isVague } from '../words/word-classes';
import { wordsOf } from '../words/words';

const LONGEST_ID = 16;
const LONGEST_FORMAT = 12;
const LONGEST_OWNER = 60;
/** People quote these rather than an identifier. */
const OWN_NUMBER = /\b(number|revision)$/;

export interface MadeName {
  text: string;
  noun: string;
  /** The name of the thing that has it, where that is part of the text. */
  owner?: string;
  /** The thing's triples that the name says whole. */
  says: Triple[];
}

/** What a triple's object or a node is called, where that needs no look at its namesakes. Undefined for an id or an address. */
export interface SimpleNames {
  ofObject(triple: Triple): Pick<Entity, 'text' | 'kind'> | undefined;
  ofNode(node: Term): string | undefined;
}

interface Kind {
  noun: string;
  type?: Triple;
  /** That type, and the wider ones that add nothing to it. */
  says: Triple[];
}

/** The number in an IRI, less the initials of the thing's kind: 1042 for the work order `wo-1042`, but `f001` for an observation. */
export function serialOf(iri: string, noun: string): string | undefined {
  const [, letters = '', number] = /^([a-z]*)[-_]?(\d{1,8})$/i.exec(localName(iri)) ?? [];
  const words = wordsOf(noun);
  const short = letters.toLowerCase();
  const isShortened = (word: string): boolean => word.startsWith(short) && word !== short;
  const isOfKind = short === words.map((word) => word.charAt(0)).join('') || words.some(isShortened);
  // Capitals, as in Room R12, are part of what people call it.
  if (number && short && letters === short && isOfKind) return number;
  return isSerial(iri) ? localName(iri) : undefined;
}

function sole<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

export class MadeNames {
  private readonly nouns: Memo<Term, string | undefined>;
  private readonly hasOneInstance: Memo<Term, boolean>;

  constructor(
    private readonly graph: Graph,
    private readonly labels: Labels,
    private readonly schema: Schema,
    private readonly names: SimpleNames,
    memos: Memos,
  ) {
    this.nouns = memos.of((type) => instanceNounOf(type, graph, labels));
    this.hasOneInstance = memos.steady((type) => {
      let count = 0;
      return !graph.pointingAt(type).some(({ predicate }) => predicate.value === `${RDF}type` && ++count > 1);
    });
  }

  /** Namesakes may share it. Undefined where not even the thing's kind is known. */
  of(term: Term): MadeName | undefined {
    const kind = this.kindOf(term);
    if (!kind) return undefined;
    const numbered = this.numbered(term, kind);
    if (numbered) return numbered;
    const { noun, type } = kind;
    const format = this.formatOf(term);
    const isOnlyOne = type && this.hasOneInstance.get(type.object);
    const owner = this.ownerOf(term, noun);
    const mark =
      isOnlyOne && owner?.startsWith('the ')
        ? undefined
        : ((isOnlyOne ? undefined : this.dateOf(term, kind)) ?? owner);
    return {
      text: ['the', format?.text ?? (!mark && !isOnlyOne && 'unnamed'), noun, mark && `of ${mark}`]
        .filter(Boolean)
        .join(' '),
      noun,
      ...(mark === owner && { owner }),
      says: [...kind.says, ...(format ? [format.triple] : [])],
    };
  }

  /** Whether a thing has a number of its own that names it better than a tag does: Version 0.32 for `v_0-32`. */
  hasNumber(term: Term): boolean {
    const kind = this.kindOf(term);
    return (
      kind?.type !== undefined &&
      /\d$/.test(this.numbered(term, kind)?.text ?? '') &&
      this.triplesBy(term, (words) => OWN_NUMBER.test(words)).length > 0
    );
  }

  /** The name by which another name may speak of the thing. It rests on no other thing's name. */
  briefly(term: Term): string | undefined {
    const kind = this.kindOf(term);
    const isOnlyOne = kind?.type && this.hasOneInstance.get(kind.type.object);
    return kind && (this.numbered(term, kind)?.text ?? (isOnlyOne ? `the ${kind.noun}` : undefined));
  }

  /** The name of the one thing that has this as a part, or as its `noun`. */
  ownerOf(term: Term, noun: string): string | undefined {
    const { graph, labels } = this;
    const owns = (predicate: Term): boolean => {
      const words = labels.ofPredicate(predicate).toLowerCase().replace(/^has /, '');
      return (
        lists.partWords.includes(words) ||
        [noun, `${noun}s`].some((own) => ` ${own.toLowerCase()}`.endsWith(` ${words}`))
      );
    };
    const owning = graph.predicatesTo(term).filter(owns);
    const owners = new Set([
      ...(owning.length > 0 ? graph.pointingAt(term) : []).flatMap(({ subject, predicate }) =>
        owning.includes(predicate) ? subject : [],
      ),
      ...this.triplesBy(term, (words) => lists.wholeWords.includes(words)).map(({ object }) => object),
    ]);
    const owner = sole([...owners]) ?? this.parentOf(term, noun);
    const name = owner && owner !== term ? this.names.ofNode(owner) : undefined;
    return name && name.length <= LONGEST_OWNER ? name : undefined;
  }

  /** The thing whose IRI this one's extends, as `…/coin/7/acquisition` does `…/coin/7`, if a triple links the two. */
  private parentOf(term: Term, noun: string): Term | undefined {
    const key = `<${term.value.replace(/\/[^/]+$/, '')}>`;
    const child =
      localName(term.value) === noun
        ? this.graph.about(term).find(({ object }) => object.key === key)
        : undefined;
    return child?.object ?? this.graph.pointingAt(term).find(({ subject }) => subject.key === key)?.subject;
  }

  /** Its most telling class, else what it is to the things that point at it, else the folder that its IRI is in. */
  kindOf(term: Term): Kind | undefined {
    const { graph, schema } = this;
    const types = graph.aboutBy(term, `${RDF}type`);
    const kinds = types.flatMap((type) => {
      const noun = this.nouns.get(type.object);
      const isImplied = types.some(
        ({ object }) =>
          object !== type.object && schema.ancestorsOf(object.value).includes(type.object.value),
      );
      return noun && !/^(named individual|thing)$|\d{3}/.test(noun)
        ? {
            noun,
            type,
            isEmpty: isImplied || isVague(noun),
            rank:
              2 * Number(isImplied) +
              2 * Number(isGeneral(noun)) +
              4 * Number(isVague(noun)) -
              Number(term.value.toLowerCase().includes(`/${noun}`)),
          }
        : [];
    });
    const [best] = kinds.sort((a, b) => a.rank - b.rank || compareText(a.type.object.key, b.type.object.key));
    if (best)
      return { ...best, says: kinds.flatMap((kind) => (kind === best || kind.isEmpty ? kind.type : [])) };
    const noun = nounOfFolder(term.value) ?? this.roleOf(term);
    return noun ? { noun, says: [] } : undefined;
  }

  private roleOf(term: Term): string | undefined {
    const predicate = this.graph.about(term).length > 0 && sole(this.graph.predicatesTo(term));
    const noun =
      predicate && ![RDF, RDFS, OWL].some((start) => predicate.value.startsWith(start))
        ? nounOf(this.labels.ofPredicate(predicate))
        : undefined;
    return noun && /^[\p{L} ]+$/u.test(noun) ? noun : undefined;
  }

  private triplesBy(term: Term, test: (words: string) => boolean): Triple[] {
    return this.graph
      .predicatesOf(term)
      .filter((predicate) => test(bareWordsOf(predicate)))
      .flatMap(({ value }) => this.graph.aboutBy(term, value));
  }

  /** By its own identifier, not another's: an order's `orderNumber`, but not its `customerId`. Else by the number in its IRI. */
  private numbered(term: Term, { noun, says }: Kind): MadeName | undefined {
    const ids = this.triplesBy(term, (words) => {
      const cut = words.lastIndexOf(' ');
      const isOwn = cut < 0 || ` ${noun.toLowerCase()}`.endsWith(` ${words.slice(0, cut)}`);
      return isOwn && lists.identifierWords.includes(words.slice(cut + 1));
    }).filter(
      ({ object }) =>
        object.termType === 'Literal' &&
        /^[\p{L}\d][\p{L}\d._/-]*$/u.test(object.value) &&
        object.value.length <= LONGEST_ID &&
        !isMachineId(object.value) &&
        !looksLikePlaceholder(object),
    );
    const own = sole(ids) ?? sole(ids.filter(({ predicate }) => OWN_NUMBER.test(bareWordsOf(predicate))));
    // A bare "code" or "key" may be shared by many, as an error code is.
    const isTelling =
      own &&
      (!/^(code|key|ref|reference)$/.test(bareWordsOf(own.predicate)) ||
        term.value.includes(own.object.value));
    const id = isTelling ? own.object.value : serialOf(term.value, noun);
    if (!id || isPluralNoun(noun)) return undefined;
    return {
      text: `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${id}`,
      noun,
      says: [...says, ...(isTelling ? [own] : [])],
    };
  }

  private formatOf(term: Term): { text: string; triple: Triple } | undefined {
    const formats = this.triplesBy(term, (words) => lists.formatWords.includes(words))
      .sort((a, b) => compareText(a.predicate.key, b.predicate.key))
      .map((triple) => ({ triple, text: this.names.ofObject(triple)?.text ?? '' }));
    const [first] = formats;
    const isOneFormat = formats.every(({ text }) => text === first?.text);
    return first && isOneFormat && first.text.length <= LONGEST_FORMAT && /^\p{Lu}[\w/-]+$/u.test(first.text)
      ? first
      : undefined;
  }

  /** When it happened or was made. A date of another sort, such as a deadline, would mislead after "of". */
  private dateOf(term: Term, { noun, type }: Kind): string | undefined {
    if (!type || arePeople(type.object.value, noun)) return undefined;
    const allowed = [...lists.timeWords, ...wordsOf(noun)];
    const dates = this.triplesBy(term, (words) => wordsOf(words).every((word) => allowed.includes(word)))
      .filter(({ object }) => object.termType === 'Literal')
      .sort((a, b) => compareText(a.object.value, b.object.value))
      .flatMap((triple) => this.names.ofObject(triple) ?? []);
    return dates.find(({ kind }) => kind === 'date')?.text.replace(/,? at /, ', ');
  }
}
