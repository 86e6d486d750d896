import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { Fact } from './fact';
import type { Status } from './reading';

/** What one description is to say. */
export interface Selection {
  /** Null for triples that are described together, whatever their subjects. */
  subject: Term | null;
  title: string;
  triples: Triple[];
  facts: Fact[];
  /** The facts that the length budget kept out of the sentences. They are listed after the text. */
  details?: Fact[];
  /** Every triple that is part of none of `facts`. */
  statuses: Map<Triple, Status>;
}
