import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { IS_A, type Fact } from './fact';
import type { Claim, Link, Topic } from './meaning';
import type { Status } from './reading';

export interface SourcedFact extends Fact {
  /** The first is the one with the fact's subject and predicate. */
  triples: [Triple, ...Triple[]];
  claim: Claim;
  topic: Topic;
  /** Facts with the same run can share one verb: "written by A and B". */
  run: string;
  /** Facts with the same bundle are planned as one: a run, or the runs that tell of one event. */
  bundle: string;
  /** How many values the data has for this run, said or not. */
  runLength: number;
  /** Its wording says what the subject is, as "is a top concept of" does, in the place of its type. */
  identifies?: boolean;
  /** Its subject is the one that the description's heading names. */
  isUnderHeading?: boolean;
  /** The object is the author's own prose or code, to be shown as it is, in a block of its own. */
  prose: boolean;
  /** What stands before that block. The subject's own comment or definition needs nothing. */
  label?: string;
}

/** What one description is to say. */
export interface Selection {
  /** Null for triples that are described together, whatever their subjects. */
  subject: Term | null;
  title: string;
  triples: Triple[];
  facts: SourcedFact[];
  /** The facts that the length budget kept out of the sentences. They are listed after the text. */
  details?: SourcedFact[];
  /** Every triple that is part of none of `facts`. */
  statuses: Map<Triple, Status>;
}

/** A type, or what stands for one in Wikidata and DBpedia. */
export function saysWhatItIs({ predicate, claim, identifies }: SourcedFact): boolean {
  return (
    identifies ??
    (claim.is === 'link' && [IS_A, 'instance of', 'occupation', 'job title'].includes(predicate))
  );
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items)
    groups
      .set(keyOf(item), groups.get(keyOf(item)) ?? [])
      .get(keyOf(item))
      ?.push(item);
  return [...groups.values()];
}

export function linkIn({ claim }: SourcedFact): Link | undefined {
  return claim.is === 'link' ? claim : undefined;
}
