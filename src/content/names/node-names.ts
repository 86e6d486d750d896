import type { Graph, Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF, XSD } from '../../rdf/vocabulary';
import {
  ADDRESS,
  hostOf,
  namedFolderOf,
  nameOfSelf,
  namespaceOf,
  shortAddress,
  wholeAddress,
} from './address-parts';
import { listedName } from './code-lists';
import { asksForAddress, nameInAddress, nameOfVocabulary, registryId } from './addresses';
import { choiceIn } from '../values/enumerations';
import { isAbbreviated, nameInIri } from './iri-words';
import lists from './names.json';
import { arePeople } from './people';
import { holdsLinks } from '../predicates';
import { marksOf } from './differences';
import type { Entity, Locale } from '../fact';
import { groupBy } from '../group-by';
import { restatesName } from './held-names';
import { isPage } from '../dbpedia/pages';
import {
  isMachineId,
  isOpaque,
  isSerial,
  isUnreadable,
  nameFromIri,
  withoutDisambiguator,
} from './iri-names';
import { classNamesOf, labelWording } from './label-wording';
import type { Labels } from './labels';
import { MadeNames, serialOf, type MadeName, type SimpleNames } from './made-names';
import { Namesakes, type Wording } from './namesakes';
import type { Ownership } from '../ownership';
import { quantityText } from '../values/quantities';
import type { Schema } from '../schema';
import { valueOf } from '../values/values';
import { canBe } from '../words/word-classes';

/** What `NodeNames` needs to know from `Entities`. */
interface Terms {
  literal(term: Term, predicate: string): Entity;
  isStatement(term: Term): boolean;
}

const isTagged = (iri: string): boolean => nameInIri(iri) === undefined;

/** Chooses a node's name: its label, its name in a code list, its IRI's words, a made name, or else its address. */
export class NodeNames {
  private readonly isAcronym: (word: string) => boolean;
  private readonly isNamespace: (iri: string) => boolean;
  private readonly namesakes: Namesakes;
  private readonly made: MadeNames;
  private readonly madeNames: Memo<Term, MadeName | undefined>;
  private readonly given: Memo<Term, Wording>;
  private readonly sharedNames: Memo<Term, Set<string>>;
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
    this.given = memos.of((term) => this.givenWording(term));
    this.sharedNames = memos.of((root) => this.sharedNamesIn(root));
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
      isTwin: (term) => ownership.principalOf(term) !== term,
    });
  }

  /** Told from its namesakes. */
  of(term: Term): Wording {
    return this.namesakes.wordingOf(this.ownership.principalOf(term));
  }

  /** Whether an IRI that the file only mentions is better shown whole than by its last part. */
  isAddress(term: Term): boolean {
    return this.isForeignAddress(term) && !this.madeNames.get(term);
  }

  /**
   * An object's name in its subject's sentences. There, "the CSV distribution of Bees" is just "the CSV distribution",
   * and a thing is told from its namesakes only if one of them comes up too.
   */
  seenFrom(subject: Term, object: Term, entity: Entity): Entity {
    const owner = entity.isUnnamed && this.madeNames.get(object)?.owner;
    if (owner && owner === this.simpleName(subject))
      return { ...entity, text: entity.text.replace(` of ${owner}`, '') };
    const mayBeMarked = object.termType === 'NamedNode' && entity.text.endsWith(')') && !entity.isUnnamed;
    // "Paris (Texas)" is worth saying anywhere.
    if (!mayBeMarked || entity.sort === 'place' || isPage(object.value) || this.schema.kindOf(object))
      return entity;
    const { text } = this.plainWording(object);
    if (!entity.text.startsWith(`${text} (`)) return entity;
    if (this.isBareIri(object) && text === this.simpleName(subject) && !/\)$/.test(object.value))
      return { key: entity.key, ...wholeAddress(object, this.graph) };
    return this.sharedNames.get(this.ownership.rootOf(subject)).has(text) ? entity : { ...entity, text };
  }

  /** The names that more than one node has in a subject's description. */
  private sharedNamesIn(root: Term): Set<string> {
    const nodes = new Set([root, ...this.ownership.triplesOf(root).map(({ object }) => object)]);
    const names = [...nodes].flatMap((node) =>
      node.termType === 'NamedNode' ? this.plainWording(node).text : [],
    );
    return new Set(groupBy(names, (name) => name).flatMap((same) => same.slice(1, 2)));
  }

  /** Whether an IRI is on a host where the file describes nothing. */
  isElsewhere({ value }: Term): boolean {
    const host = hostOf(value);
    return host !== undefined && !this.isHost(host);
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

  /** Outside every namespace that the file describes, an IRI's last segment may be no name at all. Prefixes do not count: not every syntax has them. */
  private isForeignAddress({ value }: Term): boolean {
    const readsAsName = /^(\p{Lu}\p{Ll}+([_-]\p{L}+)*(_\(.*\))?|\p{Lu}{2}[\p{Lu}\d_]*)$/u.test(
      localName(value),
    );
    return (
      /^(https?|urn):/.test(value) &&
      !readsAsName &&
      !value.includes('dbpedia.org/resource/') &&
      !isOpaque(value) &&
      !this.isNamespace(namespaceOf(value))
    );
  }

  isBareIri(term: Term): boolean {
    return term.termType === 'NamedNode' && this.graph.about(term).length === 0 && !this.labels.of(term);
  }

  /** An address from elsewhere: the name in it, else its registry's id, else the address itself. */
  termOrAddress(term: Term, predicate: string, mayBeName = true): Wording {
    const address = term.value;
    if (holdsLinks(predicate) || asksForAddress(predicate)) return wholeAddress(term, this.graph);
    const id = registryId(address);
    if (id) return { text: id, kind: 'code', address };
    const choice = mayBeName && choiceIn(localName(address), predicate);
    if (choice) return { text: choice, kind: 'name', isTerm: true, address };
    const text = mayBeName && nameInAddress(address, predicate);
    return text ? { text: this.withAcronyms(text), kind: 'name', address } : wholeAddress(term, this.graph);
  }

  /** A node's name before it is told from its namesakes, unless it is an id or rests on another node's. */
  private simpleName(node: Term): string | undefined {
    if (node.termType !== 'NamedNode') return this.labels.of(node);
    if (this.needsMadeName(node)) return this.made.briefly(node);
    const { text, kind } = this.given.get(node);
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
    if (this.ontologyName(term)) return true;
    if (nameOfSelf(value)) return false;
    // People do call a file or a site by its name.
    const isFileOrSite =
      /^[^?#]+\.[a-z]\w+\/?$/.test(value) && !isUnreadable(value, true) && !value.startsWith('mailto:');
    return (
      !(isFileOrSite && ADDRESS.test(value)) &&
      !this.terms.isStatement(term) &&
      (ADDRESS.test(value) ||
        localName(value) === '' ||
        isOpaque(value) ||
        this.isNamedForKind(term) ||
        (isAbbreviated(value) && this.kindsOf(term).some((kind) => !arePeople('', kind))) ||
        (isTagged(value) && this.made.hasNumber(term)) ||
        this.kindsOf(term).some((kind) => serialOf(value, kind)) ||
        isUnreadable(value, isTagged(value)))
    );
  }

  /** `…/parser/project` says no more than that it is a project. */
  private isNamedForKind(term: Term): boolean {
    const [kinds, name] = [this.kindsOf(term), localName(term.value)];
    return kinds.length > 0
      ? kinds.includes(name)
      : lists.thingSegments.includes(name) && namedFolderOf(term.value) !== undefined;
  }

  /** "the Pizza ontology". An ontology's IRI is a namespace or a file, whose last part is seldom a name. */
  private ontologyName(term: Term): MadeName | undefined {
    const says = this.graph
      .aboutBy(term, `${RDF}type`)
      .filter(({ object }) => object.value === `${OWL}Ontology`);
    const name = says.length > 0 && term.value.startsWith('http') && nameOfVocabulary(term.value);
    return name ? { text: `the ${name} ontology`, noun: 'ontology', says } : undefined;
  }

  /** With nothing to go by, a short id or a file's name is better than "the resource". */
  private madeName(term: Term): MadeName | undefined {
    const ontology = this.ontologyName(term);
    if (ontology) return ontology;
    const made = this.made.of(term);
    const folder = namedFolderOf(term.value);
    if (folder && !made?.owner && this.isNamedForKind(term)) {
      const noun = made?.says.length ? made.noun : localName(term.value);
      return { text: `the ${folder} ${noun}`, noun, says: made?.says ?? [] };
    }
    const count = this.graph.about(term).length;
    // "This room is a room" says nothing, so a name may not take all that is known of a thing which nothing mentions.
    if (count === 0 || (made && (made.says.length < count || this.graph.pointingAt(term).length > 0)))
      return made;
    const isNoise = isMachineId(localName(term.value)) || term.value.includes('?');
    return isNoise ? { text: 'the unnamed resource', noun: 'resource', says: [] } : undefined;
  }

  labelled(term: Term): Wording | undefined {
    return labelWording(term, {
      graph: this.graph,
      labels: this.labels,
      schema: this.schema,
      locale: this.locale,
    });
  }

  private plainWording(term: Term): Wording {
    const made = this.madeNames.get(term);
    return made ? this.madeWording(term, made) : this.given.get(term);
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
    const id = this.isBareIri(term) && registryId(term.value);
    if (id) return { text: id, kind: 'code', address: term.value };
    const self = nameOfSelf(term.value);
    if (self) return { text: self, kind: 'name', iriIsHidden: true };
    if (ADDRESS.test(term.value) || localName(term.value) === '') return shortAddress(term, this.graph);
    if (isOpaque(term.value))
      return /^[\d.-]+$/.test(localName(term.value)) &&
        !(this.isBareIri(term) && this.isNamespace(namespaceOf(term.value)))
        ? shortAddress(term, this.graph)
        : { text: localName(term.value), kind: 'code' };
    const name = localName(term.value);
    const words = nameInIri(term.value, this.schema.kindOf(term) ? undefined : this.kindsOf(term));
    if (words === undefined) return { text: name, kind: 'code' };
    // A code list writes its words in capitals: BIENNIAL.
    if (
      /^\p{Lu}{4,}$/u.test(name) &&
      /(ly|al)$/i.test(name) &&
      canBe(name.toLowerCase(), 'adjective') &&
      this.isBareIri(term)
    )
      return { text: name.toLowerCase(), kind: 'name' };
    const text = this.withAcronyms(this.withoutRegion(term, words));
    return text ? { text, kind: 'name' } : wholeAddress(term, this.graph);
  }

  /** "Abilene, Texas, is part of Texas" would say it twice. */
  private withoutRegion(term: Term, words: string): string {
    const name = withoutDisambiguator(words);
    const [, place, region] = /^([^,]+), ([^,]+)$/.exec(name) ?? [];
    const isSaid = ({ object }: Triple): boolean =>
      isPage(object.value) && withoutDisambiguator(nameFromIri(object.value)) === region;
    return place && place !== region && this.graph.about(term).some(isSaid) ? place : name;
  }

  private kindsOf(term: Term): string[] {
    return classNamesOf(term, this.graph, this.labels);
  }

  /** Spells a name's acronyms as the file's classes spell them. */
  private withAcronyms(name: string): string {
    return name.replace(/\b\p{L}\p{Ll}+\b/gu, (word) =>
      this.isAcronym(word.toUpperCase()) ? word.toUpperCase() : word,
    );
  }

  private acronymsIn(term: Term): string[] | undefined {
    const acronyms = term.termType !== 'Literal' && localName(term.value).match(/\b\p{Lu}{3,}(?=_|$)/gu);
    return acronyms && this.graph.predicatesTo(term).some(({ value }) => value === `${RDF}type`)
      ? acronyms
      : undefined;
  }
}
