import type { Node } from 'jsonc-parser';
import type { Graph } from '../graph';
import { OutOfMemory } from '../limits';
import { builtInContext, type ContextLoader } from './contexts';
import type { ExpansionEvent, Job } from './expansion';
import { spanOfNode, valueUnder } from './json-tree';

/** A JSON value that is being expanded. */
interface Frame {
  node: Node | undefined;
  key: string | null;
  /** For an array: how many of its items have been begun. */
  begun: number;
}

/** The first string with a value, in or below a node. */
export function findString(node: Node | undefined, value: string): Node | undefined {
  if (node?.type === 'string') return node.value === value ? node : undefined;
  for (const child of node?.children?.slice(Number(node.type === 'property')) ?? []) {
    const found = findString(child, value);
    if (found) return found;
  }
  return undefined;
}

/** One expansion of a JSON tree. It notes which node of the tree each result comes from, and places the faults. */
export class TracedExpansion implements Job {
  readonly document: unknown;
  readonly base: string;
  /** For the objects of the document and of its expanded form. */
  readonly sources = new Map<unknown, Node>();
  /** Undefined where the expansion failed. */
  expanded: unknown;
  /** Without one of its contexts, a document may seem to say something else. */
  lacksContext = false;
  private readonly frames: Frame[] = [];
  private readonly reported = new Set<unknown>();
  private outOfMemory: OutOfMemory | undefined;

  constructor(
    private readonly root: Node,
    private readonly graph: Pick<Graph, 'baseIri' | 'errors' | 'warnings'>,
    private readonly guard: () => void,
    private readonly contexts?: ContextLoader,
  ) {
    this.base = graph.baseIri;
    this.document = this.valueOf(root);
  }

  loadContext(address: string): string {
    let problem =
      'is not at hand, and nothing is fetched unasked. Download it with “rdf-prose fetch-contexts”, or name a local copy under “contexts” in rdf-prose.json.';
    try {
      const text = this.contexts?.(address) ?? builtInContext(address);
      if (text !== undefined) return text;
    } catch (error) {
      problem = `cannot be used: ${(error as Error).message}`;
    }
    this.lacksContext = true;
    const place = findString(this.current, address) ?? valueUnder(this.current, '@context') ?? this.current;
    if (this.isFirst(address))
      this.graph.errors.push({
        code: 'missing-context',
        message: `The JSON-LD context ${address} ${problem}`,
        address,
        ...spanOfNode(place),
      });
    // So that the other missing contexts are found too.
    return '{}';
  }

  enter(value: unknown, key: string | null): void {
    const outer = this.frames.at(-1);
    const item = outer?.node?.type === 'array' ? outer.node.children?.[outer.begun++] : undefined;
    const under = key === null ? undefined : valueUnder(outer?.node, key);
    const node = this.sources.get(value) ?? item ?? (under?.value === value ? under : undefined);
    this.frames.push({ node, key, begun: 0 });
    try {
      this.guard();
    } catch (error) {
      throw (this.outOfMemory = error as OutOfMemory);
    }
  }

  leave(expanded: unknown): void {
    const node = this.frames.pop()?.node;
    if (node && typeof expanded === 'object' && !this.sources.has(expanded)) this.sources.set(expanded, node);
  }

  /** A record of the outermost list, or of a graph, can be left out without changing what the others say. */
  fail(error: unknown): boolean {
    const { message, details } = error as Error & { details?: { code?: string } };
    if (this.isFirst(error) && !this.lacksContext && !this.outOfMemory) {
      const isInContext = /context|term|mapping|protected/.test(details?.code ?? '');
      const place = (isInContext && valueUnder(this.current, '@context')) || this.current;
      const cause = message.replace(/^Invalid JSON-LD syntax; /, '');
      this.graph.errors.push({
        code: 'syntax-error',
        message: `This is not valid JSON-LD: ${cause}`,
        ...spanOfNode(place),
      });
    }
    const { node, key } = this.frames.pop() as Frame;
    return !this.outOfMemory && node?.parent?.type === 'array' && (key === null || key === '@graph');
  }

  warn({ code, details: { property = '' } }: ExpansionEvent): void {
    const value = valueUnder(this.current, property);
    if (code !== 'invalid property' || value?.type === 'null' || this.lacksContext) return;
    // Keys such as `$schema` and `//` are for tools and comments.
    if (!/^(\$|\/\/)/.test(property) && this.isFirst(`key ${property}`))
      this.ignore(
        value?.parent?.children?.[0] ?? this.current,
        `“${property}” is not defined in the context, so its values are not read. Define it there.`,
      );
  }

  finish(expanded: unknown): void {
    this.expanded = expanded;
  }

  /** Throws where memory ran out, which the library would have turned into a rejected promise. */
  checkMemory(): void {
    if (this.outOfMemory) throw this.outOfMemory;
  }

  private get current(): Node {
    return this.frames.findLast(({ node }) => node)?.node ?? this.root;
  }

  private isFirst(fault: unknown): boolean {
    return !this.reported.has(fault) && Boolean(this.reported.add(fault));
  }

  private ignore(node: Node, message: string): void {
    this.graph.warnings.push({ code: 'ignored-data', message, ...spanOfNode(node) });
  }

  private valueOf(node: Node): unknown {
    if (node.type !== 'object' && node.type !== 'array') return node.value;
    const { children = [] } = node;
    const entries = new Map<string, Node>();
    for (const { children: [key, value] = [] } of node.type === 'object' ? children : []) {
      const earlier = entries.get(String(key?.value));
      if (earlier)
        this.ignore(
          earlier,
          `“${key?.value}” is in this object twice, and only its last value is read. Put the values in one array.`,
        );
      if (value) entries.set(String(key?.value), value);
    }
    const value =
      node.type === 'array'
        ? children.map((item) => this.valueOf(item))
        : Object.fromEntries([...entries].map(([key, one]) => [key, this.valueOf(one)]));
    this.sources.set(value, node);
    return value;
  }
}
