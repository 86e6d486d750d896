import type { Source } from '../describe/source';
import type { RecordingMemos } from '../rdf/recording-memos';
import type { Term } from '../rdf/terms';
import { digestOf, impliedKeys, type Reads } from './watched-triples';

/** A region whose export read more terms than this records none, and counts all of the data instead. */
const MOST_RECORDED = 120;

/** Does some work on a source, and gives the keys of the IRIs that it looked up. */
export async function recordReads<T>(
  source: Source,
  work: (source: Source) => Promise<T>,
): Promise<{ value: T; keys: string[] }> {
  // A new source, since the memos of this one have not kept what they rest on.
  const recorded = source.varied({ recording: true });
  const [visible, whole] = [recorded.content.memos, recorded.whole.memos] as [RecordingMemos, RecordingMemos];
  visible.restart();
  try {
    const value = await work(recorded);
    return { value, keys: [...visible.finish()].filter((key) => /^<(?!<)/.test(key)) };
  } finally {
    whole.finish();
  }
}

/** What a subject's region has to record of the IRIs that its export looked up. Undefined where they are too many. */
export function readsOf(keys: readonly string[], subject: Term, { graph, whole }: Source): Reads | undefined {
  // Such a node is told within its subject's description for as long as just one triple points at it.
  const isDependent = (key: string): boolean => {
    const node = graph.term(key);
    const incoming = node && node !== subject ? graph.pointingAt(node) : [];
    return incoming.some(
      (link) =>
        whole.ownership.isDependent(link.object, link) ||
        whole.ownership.principalOf(link.object) === link.subject,
    );
  };
  const implied = impliedKeys(subject, graph);
  const links = new Set(keys.filter(isDependent));
  const about = keys.filter((key) => !implied.has(key) && !links.has(key));
  if (about.length + links.size > MOST_RECORDED) return undefined;
  const joined = (some: Iterable<string>): string | undefined =>
    [...some]
      .map((key) => digestOf(key, graph.baseIri))
      .sort()
      .join('') || undefined;
  return { about: joined(about), links: joined(links) };
}
