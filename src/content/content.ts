import type { Graph, Role, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { Entities } from './entities';
import { MAX_PASSAGE_FACTS, type Fact, type Locale } from './fact';
import { Labels, oneLine, unlabelledWords } from './labels';
import { compareLanguages } from './languages';
import { Ownership } from './ownership';
import { cutIntoPassages, type Passage } from './passages';
import { holdsLinks, holdsProse, nameRank } from './predicates';

export type Reason = 'other-language' | 'duplicate' | 'bookkeeping' | 'over-budget' | 'hidden' | 'omitted';

export type Status = { status: 'said' | 'shown' } | { status: 'left-out'; reason: Reason };

export interface SourcedFact extends Fact {
  /** The first is the one with the fact's subject and predicate. */
  triples: [Triple, ...Triple[]];
  /** The object is the author's own prose, to be shown as it is. */
  prose: boolean;
}

/** What one description is to say. */
export interface Selection {
  /** Null for triples that are described together, whatever their subjects. */
  subject: Term | null;
  title: string;
  triples: Triple[];
  facts: SourcedFact[];
  /** Every triple that is part of no fact. */
  statuses: Map<Triple, Status>;
}

export interface ContentOptions {
  locale: Locale;
  /** Graphs that lend their labels. */
  labelGraphs: readonly Graph[];
  /** Triples that are not data, such as a description that was inserted earlier. */
  isBookkeeping: (triple: Triple) => boolean;
}

const SHOWN: Status = { status: 'shown' };

function leftOut(reason: Reason): Status {
  return { status: 'left-out', reason };
}

/** Decides what to say about a graph's subjects, one subject at a time. */
export class Content {
  readonly ownership: Ownership;
  readonly entities: Entities;
  private readonly labels: Labels;

  constructor(
    private readonly graph: Graph,
    private readonly options: ContentOptions,
  ) {
    this.ownership = new Ownership(graph);
    this.labels = new Labels([graph, ...options.labelGraphs], options.locale);
    this.entities = new Entities(graph, this.ownership, this.labels, options.locale);
  }

  /** The nodes that own themselves, in source order. */
  roots(): Term[] {
    return this.graph.subjects().filter((node) => this.ownership.rootOf(node) === node);
  }

  /** Whether a root has nothing but labels, and serves as a name elsewhere. */
  isOnlyAName(root: Term): boolean {
    const onlyLabels = this.graph
      .about(root)
      .every(({ predicate, object }) => object.termType === 'Literal' && nameRank(predicate) !== undefined);
    return onlyLabels && this.graph.pointingAt(root).length > 0 && this.select(root).facts.length === 0;
  }

  titleOf(root: Term): string {
    const { text } = this.entities.of(root);
    return root.termType === 'BlankNode' && !this.labels.of(root)
      ? text.charAt(0).toUpperCase() + text.slice(1)
      : text;
  }

  select(root: Term): Selection {
    return { subject: root, title: this.titleOf(root), ...this.sift(this.ownership.triplesOf(root), root) };
  }

  selectTogether(triples: readonly Triple[]): Selection {
    const sifted = this.sift(this.ownership.sorted(triples), null);
    const objects = new Set(triples.map(({ object }) => object));
    const first = sifted.triples.find(({ subject }) => !objects.has(subject)) ?? sifted.triples[0];
    return { subject: null, title: first ? this.titleOf(first.subject) : '', ...sifted };
  }

  /** Facts that are described together make one passage where they fit. */
  passagesOf({ subject }: Selection, facts: readonly SourcedFact[]): Passage<SourcedFact>[] {
    const asOne = subject === null && facts.length > 0 && facts.length <= MAX_PASSAGE_FACTS;
    return asOne ? [{ facts: [...facts], opens: false }] : cutIntoPassages(facts);
  }

  /** A triple as a fact. Only prose about the root can stand alone: a reader takes it to be about the title. */
  factOf(triple: Triple, root: Term | null = null): SourcedFact {
    const words = this.labels.ofPredicate(triple.predicate);
    const prose =
      triple.object.termType === 'Literal' && holdsProse(words) && triple.object.value.trim() !== '';
    const object = this.entities.asObject(triple.object, words);
    const text = triple.subject === root ? triple.object.value.trim() : `“${oneLine(triple.object.value)}”`;
    // As a verb's object, "false" would be read as a yes: "Kit is discontinued false".
    const isFlag = triple.object.termType === 'Literal' && /^(true|false)$/.test(object.text);
    return {
      subject: this.entities.of(triple.subject),
      predicate: isFlag ? `${words.replace(/^(is|has) /, '')} flag` : words,
      object: prose ? { ...object, text } : object,
      triples: [triple, ...this.listTriples(triple.object)],
      prose: prose && triple.subject === root,
    };
  }

  /** Whether the text has to show an id for a part of a triple. */
  lacksLabel(triple: Triple, role: Role): boolean {
    if (role === 'predicate')
      return this.labels.ofPredicate(triple.predicate) === unlabelledWords(triple.predicate);
    const isLink = role === 'object' && holdsLinks(this.labels.ofPredicate(triple.predicate));
    return !isLink && this.entities.lacksLabel(triple[role]);
  }

  private listTriples(head: Term): Triple[] {
    const list = this.ownership.list(head);
    return list ? [...list.triples, ...list.items.flatMap((item) => this.listTriples(item))] : [];
  }

  private sift(triples: Triple[], root: Term | null): Pick<Selection, 'triples' | 'facts' | 'statuses'> {
    const statuses = new Map<Triple, Status>();
    const selected = new Set(triples);
    const languages = this.bestLanguages(triples);
    const inLists = new Set<Triple>();
    const facts = new Map<string, SourcedFact>();
    for (const triple of triples) {
      if (inLists.has(triple)) continue;
      const status = this.statusOf(triple, languages, selected);
      if (status) {
        statuses.set(triple, status);
        continue;
      }
      const fact = this.factOf(triple, root);
      const key = JSON.stringify([triple.subject.key, fact.predicate, fact.object.text]);
      for (const part of fact.triples) inLists.add(part);
      if (!facts.has(key) || triple.object.termType === 'BlankNode')
        facts.set(facts.has(key) ? triple.object.key : key, fact);
      else statuses.set(triple, leftOut('duplicate'));
    }
    // Among triples in no owner's order, a list's cells may come before the triple that holds the list.
    const cells = new Set([...facts.values()].flatMap((fact) => fact.triples.slice(1)));
    return { triples, facts: [...facts.values()].filter((fact) => !cells.has(fact.triples[0])), statuses };
  }

  /** All of a node's labels compete for one language, and so do the values of each other predicate. */
  private languageGroup({ subject, predicate }: Triple): string {
    return `${subject.key} ${nameRank(predicate) === undefined ? predicate.key : ''}`;
  }

  private bestLanguages(triples: readonly Triple[]): Map<string, string> {
    const best = new Map<string, string>();
    for (const triple of triples) {
      if (triple.object.termType !== 'Literal' || this.options.isBookkeeping(triple)) continue;
      const [group, { language }] = [this.languageGroup(triple), triple.object];
      const held = best.get(group);
      if (held === undefined || compareLanguages(language, held, this.options.locale) < 0)
        best.set(group, language);
    }
    return best;
  }

  /** Undefined for a triple that is to be said. */
  private statusOf(
    triple: Triple,
    languages: Map<string, string>,
    selected: Set<Triple>,
  ): Status | undefined {
    const { subject, predicate, object } = triple;
    if (this.options.isBookkeeping(triple)) return leftOut('bookkeeping');
    if (triple === this.labels.tripleOf(subject)) return SHOWN;
    if (object.termType === 'Literal') {
      if (object.language && object.language !== languages.get(this.languageGroup(triple)))
        return leftOut('other-language');
      const repeatsName =
        nameRank(predicate) !== undefined && oneLine(object.value) === this.labels.of(subject);
      return repeatsName ? leftOut('duplicate') : undefined;
    }
    if (object === this.entities.reified(subject)) return SHOWN;
    const isInName =
      this.ownership.link(object) === triple &&
      !this.labels.of(object) &&
      !this.entities.reified(object) &&
      this.entities.blanks.of(object).saysLink;
    return isInName && this.graph.about(object).some((own) => selected.has(own)) ? SHOWN : undefined;
  }
}
