import type { Graph } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { RDF, SHACL } from '../../rdf/vocabulary';
import { instanceNounOf } from './instance-nouns';
import type { Labels } from './labels';
import nodes from '../folding/nodes.json';
import type { Ownership } from '../ownership';
import { nounOf } from '../predicates';
import { canBe, headOf } from '../words/word-classes';
import { ordinal } from '../words/words';

/** A longer chain of owners makes too long a name. */
const DEEPEST_PATH = 2;
const LONGEST_KEY = 40;
/** Finding an item's place takes a walk along its list. */
const LONGEST_LIST = 100;

export interface BlankName {
  text: string;
  /** Whether the name says the triple that owns the node, as "Ada's address" does. */
  saysLink: boolean;
  /** "address" in that name. */
  noun?: string;
  /** The noun for a node that no single thing owns, and that is named by its class alone. */
  kind?: string;
}

/** A key such as 1042 or A-17 needs no quotation marks. */
function isNumberLike(key: string): boolean {
  return /^[\p{Lu}\d-]*\d[\p{Lu}\d-]*$/u.test(key);
}

function ownedBy(owner: string, noun: string): string {
  const isShort = !/'s |^\p{Ll}|[s”.]$|:\/\//u.test(owner) && owner.length < 30;
  return isShort
    ? `${owner}'s ${noun}`
    : `the ${noun} ${noun.endsWith('”') ? 'in' : 'of'} ${owner.replace(/^unnamed/, 'the $&')}`;
}

function numbered(text: string, noun: string, number: number): string {
  return text.startsWith(`the ${noun} `)
    ? `the ${ordinal(number)} ${text.slice('the '.length)}`
    : `${text.slice(0, -noun.length)}${ordinal(number)} ${noun}`;
}

/** `number` is the node's place among its namesakes, or 0 if it has none. */
function distinct(name: BlankName, key: string | undefined, number: number): BlankName {
  const { text, noun } = name;
  if (!noun) {
    const kind = text.replace(/^unnamed /, '');
    if (key) return { ...name, text: `the ${kind} ${isNumberLike(key) ? key : `“${key}”`}` };
    if (name.kind) return { ...name, text: `the ${number ? `${kind} (#${number})` : text}` };
    return { ...name, text: `the ${number ? `${ordinal(number)} ` : ''}${text}` };
  }
  if (!number) return name;
  if (!key) return { ...name, text: numbered(text, noun, number) };
  const opening = `the ${noun}`;
  return {
    ...name,
    text: text.startsWith(`${opening} of `)
      ? `${opening} “${key}”${text.slice(opening.length)}`
      : `${text} “${key}”`,
  };
}

/** Names for blank and owned nodes that have no label. A key of their own tells them apart, else a number in the order of their content. */
export class BlankNames {
  /** By their root. */
  private readonly owned: Memo<Term, Map<Term, BlankName>>;
  /** By the name that they would have if they had no namesakes. */
  private readonly free: Memo<string, Map<Term, BlankName>>;

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
    private readonly nameOf: (term: Term) => string,
    memos: Memos,
  ) {
    this.owned = memos.of((root) =>
      this.name(
        ownership.triplesOf(root).flatMap(({ object }) => (ownership.link(object) ? [object] : [])),
        true,
      ),
    );
    const freeNodes = memos.index((node) => this.freeName(node));
    const inOrder = (a: Term, b: Term): number =>
      ownership.compare(a, b) || graph.orderOf(a) - graph.orderOf(b);
    this.free = memos.of((text) => this.name(freeNodes(text).toSorted(inOrder), false));
  }

  of(node: Term): BlankName {
    const [root, text] = [this.ownership.rootOf(node), this.freeName(node)];
    const names = root !== node ? this.owned.get(root) : text ? this.free.get(text) : undefined;
    return names?.get(node) ?? { text: 'an unnamed item', saysLink: false };
  }

  private needsName(node: Term): boolean {
    return this.graph.about(node).length > 0 && !this.labels.of(node);
  }

  private freeName(node: Term): string | undefined {
    const isFree = node.termType === 'BlankNode' && !this.ownership.link(node) && this.needsName(node);
    return isFree ? this.plainName(node, false).text : undefined;
  }

  private name(peers: readonly Term[], owned: boolean): Map<Term, BlankName> {
    const names = new Map<Term, BlankName>();
    const namesakes = new Map<string, Term[]>();
    for (const node of peers) {
      const isListCell =
        owned && this.graph.about(node).some(({ predicate }) => predicate.value === `${RDF}first`);
      if (!this.needsName(node)) continue;
      const name = isListCell ? { text: 'unnamed list', saysLink: false } : this.plainName(node, owned);
      names.set(node, name);
      namesakes
        .set(name.text, namesakes.get(name.text) ?? [])
        .get(name.text)
        ?.push(node);
    }
    for (const group of namesakes.values()) {
      const keys = group.map((node) => this.keyOf(node));
      const uses = new Map<string | undefined, number>();
      for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
      group.forEach((node, i) => {
        const [name, key] = [names.get(node), keys[i]];
        if (name)
          names.set(
            node,
            distinct(name, uses.get(key) === 1 ? key : undefined, group.length > 1 ? i + 1 : 0),
          );
      });
    }
    return names;
  }

  /** The short string by which a node is known, such as its identifier, or the value of a node that only wraps one. */
  private keyOf(node: Term): string | undefined {
    const literalOf = (term: Term): Term | undefined => {
      const [only, other] = term.termType === 'BlankNode' ? this.graph.about(term) : [];
      const value = only && !other && only.predicate.value.endsWith('value') ? only.object : term;
      return value.termType === 'Literal' ? value : undefined;
    };
    const keys = this.ownership.sorted(this.graph.about(node)).flatMap(({ predicate, object }) => {
      const text = literalOf(object)?.value.trim() ?? '';
      const rank = nodes.keyWords.indexOf(this.labels.ofPredicate(predicate).split(' ').at(-1) ?? '');
      return rank >= 0 && /^[^\n“”]+$/.test(text) && text.length <= LONGEST_KEY && !text.includes('://')
        ? { rank, text }
        : [];
    });
    return keys.sort((a, b) => a.rank - b.rank)[0]?.text;
  }

  /** What is left of a property shape is named by the property that it constrains. */
  private constraintNoun(node: Term): string | undefined {
    const path = this.graph.about(node).find(({ predicate }) => predicate.value === `${SHACL}path`)?.object;
    if (path?.termType !== 'NamedNode') return undefined;
    return `constraint on “${path.value === `${RDF}type` ? 'type' : this.labels.ofPredicate(path)}”`;
  }

  private plainName(node: Term, owned: boolean): BlankName {
    const link = this.ownership.link(node);
    const item = this.itemName(node);
    if (item) return item;
    const kinds = this.kindsOf(node);
    const words = link ? this.labels.ofPredicate(link.predicate) : '';
    // "offers" could be a verb, but not where it points at an offer.
    const noun =
      link &&
      (this.constraintNoun(node) ??
        kinds.find((kind) => words === `${kind.toLowerCase()}s`)?.toLowerCase() ??
        nounOf(words));
    if (link && noun && this.depthOf(node) <= DEEPEST_PATH) {
      const owner =
        this.ownership.link(link.subject) && !this.labels.of(link.subject)
          ? this.plainName(link.subject, true).text
          : this.nameOf(link.subject);
      return {
        text: ownedBy(owner, noun),
        saysLink: !this.hasNamesakeAbove(link.subject),
        noun,
      };
    }
    const [kind = noun || (owned ? 'item' : 'resource')] = kinds;
    // An owned node's number counts within its description only, so it must not look like a free node's.
    if (owned) return { text: `unnamed ${kind}`, saysLink: false };
    return { text: kinds.length > 0 ? kind : `unnamed ${kind}`, kind, saysLink: false };
  }

  /** "Ada's second step", for an item of the list that is Ada's steps. */
  private itemName(node: Term): BlankName | undefined {
    let link = this.ownership.link(node);
    if (link?.predicate.value !== `${RDF}first`) return undefined;
    let place = 0;
    do link = this.ownership.link(link.subject);
    while (++place < LONGEST_LIST && link?.predicate.value === `${RDF}rest`);
    if (!link || link.predicate.value.startsWith(RDF) || this.ownership.link(link.subject)) return undefined;
    const role = nounOf(this.labels.ofPredicate(link.predicate))?.replace(/s entry$| list$/, '');
    const noun = this.kindsOf(node)[0] ?? (role && canBe(headOf(role), 'noun') ? role : undefined);
    if (!noun || this.graph.aboutBy(link.subject, link.predicate.value).length > 1) return undefined;
    const isOnly =
      place === 1 && this.graph.aboutBy(link.object, `${RDF}rest`)[0]?.object.value === `${RDF}nil`;
    const text = ownedBy(this.nameOf(link.subject), isOnly ? noun : `${ordinal(place)} ${noun}`);
    return { text, noun, saysLink: false };
  }

  private kindsOf(node: Term): string[] {
    const types = this.ownership.sorted(this.graph.aboutBy(node, `${RDF}type`));
    return types.flatMap(({ object }) => instanceNounOf(object, this.graph, this.labels) ?? []);
  }

  private depthOf(node: Term): number {
    let depth = 0;
    for (
      let link = this.ownership.link(node);
      link && depth <= DEEPEST_PATH;
      link = this.ownership.link(link.subject)
    )
      depth++;
    return depth;
  }

  /** "The hours of Ada's shop" does not say which shop, if she has two. */
  private hasNamesakeAbove(owner: Term): boolean {
    const link = this.ownership.link(owner);
    return link !== undefined && this.graph.aboutBy(link.subject, link.predicate.value).length > 1;
  }
}
