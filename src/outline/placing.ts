import type { Content } from '../content/content';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import { withDetailsApart, type Placing } from './details';
import { withoutEmptyLead } from './leads';
import { withPartTables } from './part-tables';

/** Gives each of a subject's facts its place: a sentence, a table, the details, or none where the heading says it. */
export function placeFacts(selection: Selection, content: Content, placing: Placing = {}): Selection {
  const { inText = new Set<Triple>() } = placing;
  return withoutEmptyLead(
    withDetailsApart(withPartTables(selection, content, inText), content, placing),
    inText,
  );
}
