import type { Content } from '../content/content';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import { withDetailsApart, type Placing } from './details';
import { withoutEmptyLead } from './leads';
import { withPartTables } from './part-tables';
import { withRuleDescriptions, withRuleTable } from './rule-tables';

/** Gives each of a subject's facts its place: a sentence, a table, the details, or none where the heading says it. */
export function placeFacts(selection: Selection, content: Content, placing: Placing = {}): Selection {
  const { inText = new Set<Triple>(), inDetails = [] } = placing;
  const ruled = withRuleDescriptions(
    withRuleTable(selection, content, new Set([...inText, ...inDetails])),
    content,
  );
  return withoutEmptyLead(
    withDetailsApart(withPartTables(ruled, content, placing), content, placing),
    inText,
  );
}
