// Signs that something was only planned, or was called off.
import { localName } from '../../rdf/vocabulary';

const TENTATIVE =
  /abandoned|cancell?ed|draft|pending|planned|postponed|proposed|rejected|(?<!event)scheduled|submitted|tentative|under.?review|upcoming|withdrawn/i;

/** Whether a property's label and value say so, as a status ("planned") or as a flag ("is canceled"). */
export function showsTentative(label: string, value: string): boolean {
  if (value === 'true') return TENTATIVE.test(label);
  return /\b(status|state|stage)$/i.test(label) && TENTATIVE.test(localName(value));
}
