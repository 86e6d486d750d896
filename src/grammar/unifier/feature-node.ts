export type Atom = string | number | boolean;

/** A node of a feature graph: an atom, a list, a set of features, or as yet nothing. */
export class FeatureNode {
  atom: Atom | undefined;
  items: FeatureNode[] | undefined;
  features: Map<string, FeatureNode> | undefined;
  /** The node that this one was merged into. */
  forward: FeatureNode | undefined;

  constructor(
    readonly owner?: FeatureNode,
    readonly key = '',
  ) {}

  resolve(): FeatureNode {
    let next = this.forward;
    if (!next) return this;
    while (next.forward) next = next.forward;
    return next;
  }

  child(key: string): FeatureNode | undefined {
    const node = this.resolve();
    return (node.items ? node.items[Number(key)] : node.features?.get(key))?.resolve();
  }

  value(key: string): Atom | undefined {
    return this.child(key)?.atom;
  }

  text(key: string): string | undefined {
    return this.value(key)?.toString();
  }

  /** Sharing a path creates empty nodes, so only an atom, a list or a constituent counts as given. */
  get given(): boolean {
    return this.atom !== undefined || Boolean(this.items?.length) || this.value('cat') !== undefined;
  }

  get path(): string {
    const above = this.owner?.path;
    return above ? `${above}.${this.key}` : this.key;
  }
}
