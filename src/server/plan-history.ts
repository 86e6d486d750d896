import type { Source } from '../describe/source';
import type { PlanChange, PlanState } from '../protocol/view';
import type { Term } from '../rdf/terms';
import { sortedJson, type StoredDescription, type StoredFile } from '../store/stored-file';
import type { AuthorStore } from './author-store';

type Entry = StoredDescription | undefined;

interface Step {
  before: Entry;
  after: Entry;
}

function same(a: Entry, b: Entry): boolean {
  return sortedJson(a) === sortedJson(b);
}

function entryFor(source: Source, subject: Term, state: PlanState, stored: StoredFile): Entry {
  const selection = source.content.select(subject);
  const triples = selection.triples.toSorted((a, b) => a.index - b.index);
  const facts = new Map(selection.facts.map((fact) => [fact.triples[0], fact]));
  // Each fact is taken once, whatever the message says.
  const take = (numbers: number[]): typeof selection.facts =>
    numbers.flatMap((number) => {
      const triple = triples[number];
      const fact = triple && facts.get(triple);
      return fact && facts.delete(triple) ? [fact] : [];
    });
  const passages = state.passages.map((passage) =>
    passage.map(take).filter((sentence) => sentence.length > 0),
  );
  const plan = { passages: passages.filter((passage) => passage.length > 0), hidden: take(state.hidden) };
  return source.storedPlan(selection, stored.descriptions)?.entryFor(plan);
}

/** One document's plan changes, with undo and redo for each subject. A step is void once someone else changed its plan. */
export class PlanHistory {
  private readonly stacks = new Map<string, { undo: Step[]; redo: Step[] }>();

  constructor(private readonly store: AuthorStore) {}

  can(change: 'undo' | 'redo', source: Source, subject: Term): boolean {
    return this.target(change, subject, source.entryOf(subject)) !== undefined;
  }

  apply(change: PlanChange, source: Source, subject: Term): void {
    let step: Step | undefined;
    this.store.update((stored) => {
      const before = source.entryOf(subject, stored.descriptions);
      const target =
        typeof change === 'string'
          ? this.target(change, subject, before)
          : { entry: entryFor(source, subject, change, stored) };
      if (!target || same(before, target.entry)) return stored;
      step = { before, after: target.entry };
      const descriptions = [
        ...stored.descriptions.filter((entry) => entry !== before),
        ...(target.entry ? [target.entry] : []),
      ];
      return {
        ...stored,
        descriptions: descriptions.sort((a, b) =>
          a.subject < b.subject ? -1 : Number(a.subject > b.subject),
        ),
      };
    });
    // Only once it is saved.
    if (!step) return;
    const { undo, redo } = this.stacksOf(subject);
    if (typeof change === 'string') this.stacksOf(subject)[change].pop();
    else redo.length = 0;
    (change === 'undo' ? redo : undo).push(step);
  }

  private target(change: 'undo' | 'redo', subject: Term, current: Entry): { entry: Entry } | undefined {
    const step = this.stacksOf(subject)[change].at(-1);
    return step && same(step.after, current) ? { entry: step.before } : undefined;
  }

  private stacksOf({ key }: Term): { undo: Step[]; redo: Step[] } {
    const stacks = this.stacks.get(key) ?? { undo: [], redo: [] };
    this.stacks.set(key, stacks);
    return stacks;
  }
}
