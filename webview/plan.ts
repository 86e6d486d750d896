import type { PlanState, View } from '../src/protocol/view';

/** The models know no longer sentence. */
const MOST_FACTS = 7;

/** A fact is the number of its first triple. */
export interface Row {
  facts: number[];
  /** Neighbouring rows with the same number form a paragraph. */
  passage: number;
}

/** Into a sentence before one of its facts, or, without `at`, as a new sentence before it. */
export interface Spot {
  sentence: number;
  at?: number;
  /** For a new sentence between two paragraphs: that it ends the upper one. */
  joinsUpper?: boolean;
}

/** The plan as the panel edits it. Each edit gives a new plan, or undefined where it is not possible. */
export class Plan {
  constructor(
    readonly rows: readonly Row[],
    readonly hidden: readonly number[],
    /** The author's own prose, which joins no other fact. */
    private readonly quotations: readonly number[],
    /** The facts of the sentences that the author wrote. Such a sentence moves as a whole. */
    private readonly edited: readonly number[] = [],
  ) {}

  static of({ result }: View): Plan {
    const [description] = result.descriptions;
    const rows = (description?.blocks ?? []).flatMap(({ sentences }, passage) =>
      sentences.map((sentence) => ({
        facts: (description?.plan[sentence] ?? []).flatMap((fact) => result.facts[fact]?.triples[0] ?? []),
        passage,
      })),
    );
    const triplesBy = (writer: string): number[] =>
      description?.sentences.flatMap(({ engine, triples }) => (engine === writer ? triples : [])) ?? [];
    return new Plan(
      rows,
      description?.hidden.flatMap(({ triples }) => triples[0] ?? []) ?? [],
      triplesBy('verbatim'),
      triplesBy('author'),
    );
  }

  isQuoted(facts: readonly number[]): boolean {
    return facts.some((fact) => this.quotations.includes(fact));
  }

  isEdited(facts: readonly number[]): boolean {
    return facts.some((fact) => this.edited.includes(fact));
  }

  get state(): PlanState {
    const passages: number[][][] = [];
    this.rows.forEach((row, i) => {
      if (row.passage !== this.rows[i - 1]?.passage) passages.push([]);
      passages.at(-1)?.push(row.facts);
    });
    return { passages, hidden: [...this.hidden] };
  }

  find(fact: number): { sentence: number; at: number } {
    const sentence = this.rows.findIndex(({ facts }) => facts.includes(fact));
    return { sentence, at: this.rows[sentence]?.facts.indexOf(fact) ?? -1 };
  }

  /** Moves one fact, or a whole sentence's. */
  move(facts: readonly number[], { sentence, at, joinsUpper }: Spot): Plan | undefined {
    const into = this.rows[sentence];
    const rest = (list: readonly number[]): number[] => list.filter((fact) => !facts.includes(fact));
    const rows = this.rows.map((row) => ({ ...row, facts: rest(row.facts) }));
    if (this.isEdited(facts) && rows[this.find(facts[0] ?? -1).sentence]?.facts.length) return undefined;
    if (at === undefined) {
      const neighbour = (joinsUpper ? this.rows[sentence - 1] : into) ?? this.rows.at(-1);
      rows.splice(sentence, 0, {
        facts: [...facts],
        passage: neighbour?.passage ?? 0,
      });
    } else {
      if (
        !into ||
        this.isQuoted([...into.facts, ...facts]) ||
        this.isEdited([...into.facts, ...facts]) ||
        rest(into.facts).length + facts.length > MOST_FACTS
      )
        return undefined;
      rows[sentence] = {
        ...into,
        facts: [...rest(into.facts.slice(0, at)), ...facts, ...rest(into.facts.slice(at))],
      };
    }
    const moved = new Plan(
      rows.filter((row) => row.facts.length > 0),
      rest(this.hidden),
      this.quotations,
      this.edited,
    );
    return JSON.stringify(moved.state) === JSON.stringify(this.state) ? undefined : moved;
  }

  /** One place up or down: past a neighbour, out into a sentence of its own, or into the next sentence. */
  stepFact(fact: number, by: -1 | 1): Plan | undefined {
    const { sentence, at } = this.find(fact);
    const length = this.rows[sentence]?.facts.length ?? 0;
    if (at + by >= 0 && at + by < length)
      return this.move([fact], { sentence, at: by < 0 ? at - 1 : at + 2 });
    if (length > 1)
      return this.move([fact], { sentence: by < 0 ? sentence : sentence + 1, joinsUpper: by > 0 });
    const edge = by < 0 ? this.rows[sentence - 1]?.facts.length : 0;
    return this.move([fact], { sentence: sentence + by, at: edge ?? 0 }) ?? this.stepSentence(sentence, by);
  }

  stepSentence(sentence: number, by: -1 | 1): Plan | undefined {
    const row = this.rows[sentence];
    if (!row || !this.rows[sentence + by]) return undefined;
    return this.move(
      row.facts,
      by < 0 ? { sentence: sentence - 1 } : { sentence: sentence + 2, joinsUpper: true },
    );
  }

  /** Starts a new sentence at a fact. */
  split(fact: number): Plan | undefined {
    const { sentence, at } = this.find(fact);
    return at > 0
      ? this.move(this.rows[sentence]?.facts.slice(at) ?? [], { sentence: sentence + 1, joinsUpper: true })
      : undefined;
  }

  /** Joins a sentence to the one before. */
  merge(sentence: number): Plan | undefined {
    const [upper, row] = [this.rows[sentence - 1], this.rows[sentence]];
    return upper && row && this.move(row.facts, { sentence: sentence - 1, at: upper.facts.length });
  }

  hide(facts: readonly number[]): Plan {
    const rows = this.rows.map((row) => ({
      ...row,
      facts: row.facts.filter((fact) => !facts.includes(fact)),
    }));
    return new Plan(
      rows.filter((row) => row.facts.length > 0),
      [...this.hidden, ...facts],
      this.quotations,
      this.edited,
    );
  }

  /** As the last sentence. */
  bringBack(fact: number): Plan | undefined {
    return this.move([fact], { sentence: this.rows.length });
  }
}
