import type { Graph, Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { localName, RDF, XSD } from '../../rdf/vocabulary';
import { listedName } from './code-lists';
import { termOf } from '../values/coded-values';
import { marksOf } from './differences';
import type { Entity, Locale } from '../fact';
import { restatesName } from './held-names';
import { isPage } from '../dbpedia/infobox';
import {
  endsInTerm,
  isMachineId,
  isOpaque,
  isSerial,
  isTag,
  isUnreadable,
  nameFromIri,
  withoutDisambiguator,
} from './iri-names';
import type { Labels } from './labels';
import { MadeNames, type MadeName, type SimpleNames } from './made-names';
import { Namesakes, type Wording } from './namesakes';
import type { Ownership } from '../ownership';
import { quantityText } from '../values/quantities';
import type { Schema } from '../schema';
import { needsQuotationMarks } from './titles';
import { valueOf } from '../values/values';
import { canBe } from '../words/word-classes';

/** A page, a file or a mailbox: its last path segment is no name. */
const ADDRESS =
  /^(mailto|tel):|\?|^https?:\/\/[^/]*\/?$|#(me|i|this|it|id)?$|\.(html?|php|aspx?|pdf|csv|json(ld)?|xml|ttl|rdf|owl|n3|nt|nq|trig|rq|srx|txt|md|rss|so|gz|zip|png|jpe?g|gif|svg)$/i;

function namespaceOf(iri: string): string {
  return iri.slice(0, iri.lastIndexOf(localName(iri)));
}

function hostOf(iri: string): string | undefined {
  return /^https?:\/\/([^/]+)/.exec(iri)?.[1];
}

/** What `NodeNames` needs to know from `Entities`. */
interface Terms {
  literal(term: Term, predicate: string): Entity;
  isStatement(term: Term): boolean;
}

/** Chooses a node's name: its label, its name in a code list, its IRI's words, a made name, or else its address. */
export class NodeNames {
  private readonly isAcronym: (word: string) => boolean;
  private readonly isNamespace: (iri: string) => boolean;
  private readonly namesakes: Namesakes;
  private readonly made: MadeNames;
  private readonly madeNames: Memo<Term, MadeName | undefined>;
  private readonly isHost: (host: string) => boolean;

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
    private readonly schema: Schema,
    private readonly locale: Locale,
    private readonly terms: Terms,
    memos: Memos,
  ) {
    this.isAcronym = memos.names((term) => this.acronymsIn(term));
    this.isNamespace = memos.names((term) =>
      term.termType === 'NamedNode' && (graph.about(term).length > 0 || graph.isPredicate(term))
        ? namespaceOf(term.value)
        : undefined,
    );
    this.isHost = memos.names((term) => (graph.about(term).length > 0 ? hostOf(term.value) : undefined));
    const names: SimpleNames = {
      ofObject: ({ predicate, object }) => this.simpleObject(object, labels.ofPredicate(predicate)),
      ofNode: (node) => this.simpleName(node),
    };
    const made = (this.made = new MadeNames(graph, labels, schema, names, memos));
    this.madeNames = memos.of((term) => (this.needsMadeName(term) ? this.madeName(term) : undefined));
    const marks = memos.of((term: Term) => marksOf(term, { graph, labels, made, names }));
    this.namesakes = new Namesakes(graph, labels, memos, {
      plainWording: (term) => this.plainWording(term),
      madeWording: (term) => {
        const name =
          !labels.of(term) &&
          !schema.kindOf(term) &&
          graph.aboutBy(term, `${RDF}type`).length > 0 &&
          made.of(term);
        return name ? this.madeWording(term, name) : undefined;
      },
      marksOf: (term) => marks.get(term),
      isProperty: (term) => schema.kindOf(term) === 'property',
    });
  }

  /** Told from its namesakes. */
  of(term: Term): Wording {
    return this.namesakes.wordingOf(term);
  }

  /** Whether an IRI that the file only mentions is better shown whole than by its last part. */
  isAddress(term: Term): boolean {
    return this.isForeignAddress(term) && !this.madeNames.get(term);
  }

  /** In its owner's sentences, "the CSV distribution of Bees" is just "the CSV distribution". */
  seenFrom(subject: Term, object: Term, entity: Entity): Entity {
    const owner = entity.isUnnamed && this.madeNames.get(object)?.owner;
    return owner && owner === this.simpleName(subject)
      ? { ...entity, text: entity.text.replace(` of ${owner}`, '') }
      : entity;
  }

  /** Whether the text has to show an id, for want of a label. */
  lacksLabel(term: Term): boolean {
    return (
      term.termType === 'NamedNode' &&
      isOpaque(term.value) &&
      !ADDRESS.test(term.value) &&
      !this.labels.of(term) &&
      !listedName(term.value, this.locale) &&
      !this.madeNames.get(term)
    );
  }

  /** Whether a name that no label gave says all of a triple. */
  isInName(triple: Triple): boolean {
    const { subject } = triple;
    const { labels } = this;
    // The triples of a wrapping node that is owned go with the triple that owns it.
    if (!this.ownership.link(subject) && labels.nameIn(subject)?.triple) return true;
    // A thing may also get a made name for having namesakes.
    const isRenamed = (): boolean =>
      triple.predicate.value === `${RDF}type` &&
      subject.termType === 'NamedNode' &&
      this.namesakes.wordingOf(subject).isUnnamed === true;
    const made =
      this.madeNames.get(subject) ?? (!labels.of(subject) && isRenamed() ? this.made.of(subject) : undefined);
    const says = made?.says ?? [labels.heldName(subject)?.triple];
    return says.includes(triple) || restatesName(triple, labels.of(subject));
  }

  /** Outside every namespace that the file declares or describes, an IRI's last segment may be no name at all. */
  private isForeignAddress({ value }: Term): boolean {
    const readsAsName = /^(\p{Lu}\p{Ll}+([_-]\p{L}+)*(_\(.*\))?|\p{Lu}{2}[\p{Lu}\d_]*)$/u.test(
      localName(value),
    );
    return (
      /^(https?|urn):/.test(value) &&
      !readsAsName &&
      !value.includes('dbpedia.org/resource/') &&
      !isOpaque(value) &&
      !this.graph.prefixes.some(({ iri }) => iri === namespaceOf(value)) &&
      !this.isNamespace(namespaceOf(value))
    );
  }

  isBareIri(term: Term): boolean {
    return term.termType === 'NamedNode' && this.graph.about(term).length === 0 && !this.labels.of(term);
  }

  termOrAddress(term: Term, predicate: string, mayBeTerm = true): Wording {
    const address = term.value;
    const text = termOf(address, predicate);
    if (text) return { text, kind: 'text', address };
    return mayBeTerm && !ADDRESS.test(address) && endsInTerm(address, predicate)
      ? { text: this.withCapitals(nameFromIri(address)), kind: 'name', address }
      : this.address(term);
  }

  /** A node's name before it is told from its namesakes, unless it is an id or rests on another node's. */
  private simpleName(node: Term): string | undefined {
    if (node.termType !== 'NamedNode') return this.labels.of(node);
    if (this.needsMadeName(node)) return this.made.briefly(node);
    const { text, kind } = this.givenWording(node);
    return kind !== 'code' ||
      (text === localName(node.value) && !isOpaque(node.value) && !isUnreadable(node.value, true))
      ? text
      : undefined;
  }

  private simpleObject(object: Term, predicate: string): Pick<Entity, 'text' | 'kind'> | undefined {
    const value: Pick<Entity, 'text' | 'kind' | 'unit'> | false =
      object.termType === 'Literal'
        ? this.terms.literal(object, predicate)
        : this.isBareIri(object) &&
          (listedName(object.value, this.locale) ??
            (this.isForeignAddress(object) && this.termOrAddress(object, predicate)));
    if (value)
      return value.kind === 'code'
        ? undefined
        : { kind: value.kind, text: [value.text, value.unit].filter(Boolean).join(' ') };
    const text = this.simpleName(object);
    if (text) return { text, kind: 'name' };
    return object.termType === 'NamedNode' && isSerial(object.value)
      ? { text: localName(object.value), kind: 'number' }
      : undefined;
  }

  /** Whether a node's IRI is no name for it. Classes, properties and an encyclopedia's items are known by their ids. */
  private needsMadeName(term: Term): boolean {
    const { value } = term;
    if (
      term.termType !== 'NamedNode' ||
      this.labels.of(term) ||
      /\b(wikidata|dbpedia)\.org\/|\/obo\/\w+$/.test(value)
    )
      return false;
    if (this.schema.kindOf(term) || this.ownership.link(term) || listedName(value, this.locale)) return false;
    // Of what the file only mentions, its own records can be named, as `…/orders/1042` can.
    if (this.graph.about(term).length === 0) return isSerial(value) && this.isHost(hostOf(value) ?? '');
    // People do call a file or a site by its name.
    const isFileOrSite =
      /^[^?#]+\.[a-z]\w+\/?$/.test(value) && !isUnreadable(value, true) && !value.startsWith('mailto:');
    return (
      !(isFileOrSite && ADDRESS.test(value)) &&
      !this.terms.isStatement(term) &&
      (ADDRESS.test(value) ||
        localName(value) === '' ||
        isOpaque(value) ||
        isUnreadable(
          value,
          isTag(value, () => this.kindsOf(term)),
        ))
    );
  }

  /** With nothing to go by, a short id or a file's name is better than "the resource". */
  private madeName(term: Term): MadeName | undefined {
    const made = this.made.of(term);
    const count = this.graph.about(term).length;
    // "This room is a room" says nothing, so a name may not take all that is known of a thing which nothing mentions.
    if (count === 0 || (made && (made.says.length < count || this.graph.pointingAt(term).length > 0)))
      return made;
    const isNoise = isMachineId(localName(term.value)) || term.value.includes('?');
    return isNoise ? { text: 'the unnamed resource', noun: 'resource', says: [] } : undefined;
  }

  private address({ value }: Term): Wording {
    const folder = this.graph.baseIri.replace(/[^/]*$/, '');
    const local = folder.startsWith('file:') && value.startsWith(folder) && value !== folder;
    return {
      text: local ? value.slice(folder.length) : value.replace(/^(mailto|tel):(?=.)/, ''),
      kind: 'code',
    };
  }

  /** A subject's address is cut to its file's name, its number or its host. */
  private shortAddress(term: Term): Wording {
    const whole = this.address(term);
    if (this.graph.about(term).length === 0 || !hostOf(whole.text)) return whole;
    const text = (/[^/]+\/?#(me|i|this|it|id)$/.exec(term.value)?.[0] ?? localName(term.value)).replace(
      /^www\./,
      '',
    );
    const folder = /^[\d.-]+$/.test(text) ? /[^/]+\/(?=[^/]+\/?$)/.exec(term.value)?.[0] : undefined;
    return { text: (folder ?? '') + text, kind: 'code', iriIsHidden: true };
  }

  labelled(term: Term): Wording | undefined {
    const text = this.labels.of(term);
    if (!text) return undefined;
    // What is said of a SKOS-XL label, such as its date, is not said of the concept that it names.
    if (this.labels.wrapsName(term))
      return {
        text: `the ${this.kindsOf(term).find((kind) => /title|name/.test(kind)) ?? 'label'} “${text}”`,
        kind: 'name',
      };
    const quoted = !this.labels.authorsName(term) && needsQuotationMarks(text, term.value);
    return { text, kind: 'name', ...(quoted && { quoted }) };
  }

  private plainWording(term: Term): Wording {
    const made = this.madeNames.get(term);
    return made ? this.madeWording(term, made) : this.givenWording(term);
  }

  private madeWording(term: Term, made: MadeName): Wording {
    const isDescribed = this.graph.about(term).length > 0;
    return {
      text: made.text,
      noun: made.noun,
      kind: 'name',
      isUnnamed: true,
      iriIsHidden: true,
      ...(!isDescribed && { address: term.value }),
    };
  }

  /** From a label, a code list or the IRI's own words. */
  private givenWording(term: Term): Wording {
    const labelled = this.labelled(term);
    if (labelled) return labelled;
    const listed = listedName(term.value, this.locale);
    if (listed) return { ...listed, address: term.value };
    if (isPage(term.value) && /^\d\.\d+e[+-]\d+$/.test(nameFromIri(term.value)))
      return valueOf({ value: nameFromIri(term.value), datatype: { value: `${XSD}double` } }, '', {
        locale: this.locale,
      });
    const quantity = isPage(term.value) && quantityText(nameFromIri(term.value));
    if (quantity && nameFromIri(term.value).startsWith('"')) return { text: quantity, kind: 'number' };
    if (ADDRESS.test(term.value) || localName(term.value) === '') return this.shortAddress(term);
    if (isOpaque(term.value))
      return /^[\d.-]+$/.test(localName(term.value))
        ? this.shortAddress(term)
        : { text: localName(term.value), kind: 'code' };
    const name = localName(term.value);
    if (isTag(term.value, () => this.kindsOf(term))) return { text: name, kind: 'code' };
    // A code list writes its words in capitals: BIENNIAL.
    if (
      /^\p{Lu}{4,}$/u.test(name) &&
      /(ly|al)$/i.test(name) &&
      canBe(name.toLowerCase(), 'adjective') &&
      this.isBareIri(term)
    )
      return { text: name.toLowerCase(), kind: 'name' };
    const text = this.withCapitals(this.withoutRegion(term));
    return text ? { text, kind: 'name' } : this.address(term);
  }

  /** "Abilene, Texas, is part of Texas" would say it twice. */
  private withoutRegion(term: Term): string {
    const name = withoutDisambiguator(nameFromIri(term.value));
    const [, place, region] = /^([^,]+), ([^,]+)$/.exec(name) ?? [];
    const isSaid = ({ object }: Triple): boolean =>
      isPage(object.value) && withoutDisambiguator(nameFromIri(object.value)) === region;
    return place && place !== region && this.graph.about(term).some(isSaid) ? place : name;
  }

  private kindsOf(term: Term): string[] {
    return this.graph
      .about(term)
      .flatMap(
        ({ predicate, object }) => (predicate.value === `${RDF}type` && this.labels.ofClass(object)) || [],
      );
  }

  /** A name from an IRI gets a capital, and its acronyms are spelled as the file's classes spell them. */
  private withCapitals(name: string): string {
    const spelled = name.replace(/\b\p{L}\p{Ll}+\b/gu, (word) =>
      this.isAcronym(word.toUpperCase()) ? word.toUpperCase() : word,
    );
    return spelled.replace(/^\p{Ll}(?=\p{Ll}*([ \d-]|$))/u, (first) => first.toUpperCase());
  }

  private acronymsIn(term: Term): string[] | undefined {
    const acronyms = term.termType !== 'Literal' && localName(term.value).match(/\b\p{Lu}{3,}(?=_|$)/gu);
    return acronyms && this.graph.predicatesTo(term).some(({ value }) => value === `${RDF}type`)
      ? acronyms
      : undefined;
  }
}
