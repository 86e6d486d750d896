import { RealizationError } from './error';
import { type Atom, FeatureNode } from './feature-node';

export const MAX_NESTING = 200;
/** An object used twice at every level would otherwise unfold for ever. */
const MAX_CONSTITUENTS = 200_000;

export type FeatureType =
  | 'text'
  | 'number'
  | { readonly among: readonly Atom[] }
  | { readonly features: FeatureTypes }
  /** A constituent, or a list of them. A bare string is the `lex` of a constituent of this category. */
  | { readonly one: string }
  | { readonly many: string };

export type FeatureTypes = Readonly<Record<string, FeatureType>>;

/** The features that the input may give to each category. */
export type Schema = Readonly<Record<string, FeatureTypes>>;

export interface Loaded {
  readonly root: FeatureNode;
  readonly constituents: readonly FeatureNode[];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function reject(node: FeatureNode, expected: string, found: unknown): never {
  let shown = Array.isArray(found) ? 'a list' : 'an object';
  if (typeof found === 'string') shown = JSON.stringify(found.slice(0, 40));
  else if (found === undefined) shown = 'nothing';
  else if (found === null || typeof found === 'number' || typeof found === 'boolean') shown = String(found);
  throw new RealizationError(node.path, `expected ${expected}, found ${shown}`);
}

function oneOf(atoms: readonly Atom[]): string {
  return `one of ${atoms.map((atom) => JSON.stringify(atom)).join(', ')}`;
}

/** Checks plain JSON against the schema and copies it into a graph, so the input is never changed. */
export function load(input: unknown, schema: Schema): Loaded {
  const constituents: FeatureNode[] = [];

  function constituent(node: FeatureNode, value: unknown, depth: number): void {
    if (depth > MAX_NESTING) throw new RealizationError('', `nested more than ${MAX_NESTING} deep`);
    if (constituents.push(node) > MAX_CONSTITUENTS) {
      throw new RealizationError('', `more than ${MAX_CONSTITUENTS} constituents`);
    }
    if (!isRecord(value)) reject(node, 'an object with a "cat"', value);
    const { cat } = value;
    const types = typeof cat === 'string' && Object.hasOwn(schema, cat) ? schema[cat] : undefined;
    if (!types) reject(new FeatureNode(node, 'cat'), oneOf(Object.keys(schema)), cat);
    features(node, value, types, depth);
  }

  function features(node: FeatureNode, value: unknown, types: FeatureTypes, depth: number): void {
    if (!isRecord(value)) reject(node, 'an object', value);
    node.features = new Map();
    for (const [key, inner] of Object.entries(value)) {
      if (inner === undefined) continue;
      const child = new FeatureNode(node, key);
      const type = Object.hasOwn(types, key) ? types[key] : undefined;
      if (!type) {
        throw new RealizationError(child.path, `unknown feature; use ${Object.keys(types).join(', ')}`);
      }
      node.features.set(key, child);
      feature(child, inner, type, depth);
    }
  }

  function feature(node: FeatureNode, value: unknown, type: FeatureType, depth: number): void {
    if (type === 'text') {
      if (typeof value !== 'string' || !value.trim()) reject(node, 'some text', value);
      node.atom = value;
    } else if (type === 'number') {
      if (typeof value !== 'number' || !Number.isFinite(value)) reject(node, 'a finite number', value);
      node.atom = value;
    } else if ('among' in type) {
      node.atom = type.among.find((atom) => atom === value) ?? reject(node, oneOf(type.among), value);
    } else if ('features' in type) {
      features(node, value, type.features, depth);
    } else if ('one' in type) {
      constituent(node, typeof value === 'string' ? { cat: type.one, lex: value } : value, depth + 1);
    } else {
      node.items = Array.from(Array.isArray(value) ? value : [value], (member, index) => {
        const item = new FeatureNode(node, String(index));
        feature(item, member, { one: type.many }, depth);
        return item;
      });
    }
  }

  const root = new FeatureNode();
  constituent(root, input, 1);
  return { root, constituents };
}
