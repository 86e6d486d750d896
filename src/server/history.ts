import type { Source } from '../describe/source';
import type { Term } from '../rdf/terms';

export type Side = 'before' | 'after';

/** One change to what the author stores. */
export interface Step {
  /** Whether the files are as they were on one side of the change. */
  isAt(side: Side, source: Source): boolean;
  /** Takes them to a side from the other. Throws where they are not there, or cannot be written. */
  goTo(side: Side, source: Source): void;
}

type Direction = 'undo' | 'redo';

/** One document's changes, with undo and redo for each subject. A step is void once someone else changed its part. */
export class History {
  private readonly stacks = new Map<string, Record<Direction, Step[]>>();

  perform(step: Step, source: Source, subject: Term): void {
    step.goTo('after', source);
    const { undo, redo } = this.stacksOf(subject);
    undo.push(step);
    redo.length = 0;
  }

  can(direction: Direction, source: Source, subject: Term): boolean {
    const step = this.stacks.get(subject.key)?.[direction].at(-1);
    return step?.isAt(direction === 'undo' ? 'after' : 'before', source) ?? false;
  }

  walk(direction: Direction, source: Source, subject: Term): void {
    if (!this.can(direction, source, subject)) return;
    const { undo, redo } = this.stacksOf(subject);
    const [from, to] = direction === 'undo' ? [undo, redo] : [redo, undo];
    from.at(-1)?.goTo(direction === 'undo' ? 'before' : 'after', source);
    // Only once it is saved.
    to.push(...from.splice(-1));
  }

  private stacksOf({ key }: Term): Record<Direction, Step[]> {
    const stacks = this.stacks.get(key) ?? { undo: [], redo: [] };
    this.stacks.set(key, stacks);
    return stacks;
  }
}
