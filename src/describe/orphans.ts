import { spanOf } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { StoredEdit } from '../store/stored-file';
import type { Finding } from './result';
import { fileFinding } from './result-builder';
import type { Source } from './source';

/** A sentence without facts is in no text, and the author must learn that before publishing. */
export function orphanFindings(
  source: Source,
  orphans: readonly StoredEdit[],
  subject: Term | null,
): Finding[] {
  const place = subject ? source.graph.about(subject)[0]?.places[0] : undefined;
  const { file, graph } = place?.statement.origin ?? source;
  return orphans.map(({ text }) =>
    fileFinding(
      'stale-text',
      `Your sentence “${text}” is kept but not used, because its triples are gone. Restore them, or discard it in the panel.`,
      file,
      place && graph.lines.rangeOf(spanOf(place, 'subject')),
    ),
  );
}

/** For the sentences whose whole subject is gone. */
export function strandedFindings(source: Source): Finding[] {
  return orphanFindings(
    source,
    source.strandedEntries().flatMap(({ edits = [] }) => edits),
    null,
  );
}
