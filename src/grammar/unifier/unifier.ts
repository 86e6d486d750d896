import { RealizationError } from './error';
import { type Atom, FeatureNode } from './feature-node';

function show(node: FeatureNode): string {
  if (node.atom !== undefined) return JSON.stringify(node.atom);
  return node.items ? 'a list' : 'a set of features';
}

function isEmpty(node: FeatureNode): boolean {
  return node.atom === undefined && !node.items && !node.features;
}

/** Destructive graph unification, with a trail that takes back a failed alternative. */
export class Unifier {
  /** Present only while an alternative is on trial. */
  private trail: (() => void)[] | undefined;

  /** The node under `key`, created if need be. */
  descend(from: FeatureNode, key: string): FeatureNode {
    const found = from.child(key);
    if (found) return found;
    const node = from.resolve();
    if (node.atom !== undefined || node.items) {
      throw new RealizationError(node.path, `${show(node)} has no feature "${key}"`);
    }
    const child = new FeatureNode(node, key);
    this.attach(node, key, child);
    return child;
  }

  bind(target: FeatureNode, atom: Atom): void {
    const node = target.resolve();
    if (node.atom === atom) return;
    if (!isEmpty(node)) {
      throw new RealizationError(node.path, `${show(node)} clashes with ${JSON.stringify(atom)}`);
    }
    node.atom = atom;
    this.trail?.push(() => (node.atom = undefined));
  }

  unify(left: FeatureNode, right: FeatureNode): void {
    let [kept, merged] = [left.resolve(), right.resolve()];
    if (kept === merged) return;
    // The given node survives, so that an error names a path of the input.
    if (isEmpty(kept) || (merged.given && !kept.given)) [kept, merged] = [merged, kept];
    if (!isEmpty(merged) && (kept.atom !== merged.atom || kept.items?.length !== merged.items?.length)) {
      throw new RealizationError(kept.path, `${show(kept)} clashes with ${show(merged)} at ${merged.path}`);
    }
    merged.forward = kept;
    this.trail?.push(() => (merged.forward = undefined));
    merged.items?.forEach((item, index) => this.unify(this.descend(kept, String(index)), item));
    for (const [key, child] of merged.features ?? []) {
      const own = kept.child(key);
      if (own) this.unify(own, child);
      else this.attach(kept.resolve(), key, child);
    }
  }

  /** Runs `step`; if it clashes, restores the graph and returns the clash. */
  attempt(step: () => void): RealizationError | undefined {
    const outer = this.trail;
    const trail: (() => void)[] = (this.trail = []);
    try {
      step();
      outer?.push(...trail);
      return undefined;
    } catch (error) {
      if (!(error instanceof RealizationError)) throw error;
      for (const undo of trail.reverse()) undo();
      return error;
    } finally {
      this.trail = outer;
    }
  }

  private attach(node: FeatureNode, key: string, child: FeatureNode): void {
    const features = (node.features ??= new Map<string, FeatureNode>());
    features.set(key, child);
    this.trail?.push(() => {
      features.delete(key);
      if (features.size === 0) node.features = undefined;
    });
  }
}
