import { IS_A, linkIn, type Entity, type Fact } from '../../content/fact';
import type { Language } from '../expectation';
import { cluesOf, type Clue } from './clues';

/** A clue that may bear on a sentence. */
export interface Lead {
  clue: Clue;
  /** How much its words count: less, the further it is from what the sentence is about. */
  weight: number;
  /** It states a fact of the focus, or of a thing that the sentence names. */
  isNear: boolean;
  /** The clue that leads to it, without which it means nothing. */
  via?: Lead;
}

const WEIGHTS = { focus: 1, named: 0.9, incoming: 0.7, further: 0.6 };
const MOST_LEADS = 1500;
/** At each step away from the focus. */
const MOST_NEIGHBOURS = 16;

/** Whatever else the data has on a thing or pointing at it. Of a mere neighbour, it is asked for `inShort`. */
export type RecordOf = (entity: Entity, inShort: boolean) => Fact[];

/** The clues of some facts, by what they are about. */
export class Evidence {
  private readonly facts = new Map<string, Fact[]>();
  private readonly clues = new Map<string, Clue[]>();

  constructor(
    facts: readonly Fact[],
    private readonly language: Language,
    private readonly recordOf: RecordOf = () => [],
    private readonly summaries: readonly string[] = [],
  ) {
    for (const fact of facts)
      for (const { key } of fact.object.kind === 'name' ? [fact.subject, fact.object] : [fact.subject])
        if (!this.facts.get(key)?.push(fact)) this.facts.set(key, [fact]);
  }

  /** The clues about a sentence's `focus` and the other things that it names, and about their neighbours. */
  leadsFor(focus: Entity, named: readonly Entity[]): Lead[] {
    const leads = new Map<string, Lead>();
    const add = (clue: Clue, weight: number, via?: Lead): void => {
      const key = [clue.owner.key, clue.label, clue.text].join('\n').toLowerCase();
      if (!leads.has(key) && leads.size < MOST_LEADS)
        leads.set(key, { clue, weight, via, isNear: weight >= WEIGHTS.named && !clue.isGloss });
    };
    const own = (entity: Entity): Clue[] =>
      this.cluesOn(entity, entity !== focus).filter(({ owner }) => owner.key === entity.key);
    const stating = new Map<Fact, Lead | undefined>();
    for (const entity of [focus, ...named])
      for (const clue of own(entity)) add(clue, entity === focus ? WEIGHTS.focus : WEIGHTS.named);
    for (const clue of this.cluesOn(focus, false)) add(clue, WEIGHTS.incoming);
    for (let depth = 0, from = 0; depth < 2; depth++) {
      const steps = [...leads.values()]
        .slice(from, (from = leads.size))
        .filter(
          ({ clue, weight }) =>
            clue.target?.kind === 'name' &&
            clue.label !== IS_A &&
            !clue.isSpare &&
            weight !== WEIGHTS.incoming,
        );
      for (const lead of steps.slice(0, MOST_NEIGHBOURS))
        for (const clue of own(lead.clue.target as Entity)) add(clue, lead.weight * WEIGHTS.further, lead);
    }
    for (const lead of leads.values()) {
      const { fact, isGloss } = lead.clue;
      if (isGloss) Object.assign(lead, { via: stating.get(fact), weight: lead.weight * WEIGHTS.further });
      else if (!stating.has(fact)) stating.set(fact, lead);
    }
    const [first] = leads.values();
    for (const text of first ? this.summaries : [])
      add(
        { fact: (first as Lead).clue.fact, owner: focus, label: '', text, isGloss: true },
        WEIGHTS.incoming,
      );
    return [...leads.values()];
  }

  private cluesOn(entity: Entity, inShort: boolean): Clue[] {
    const key = `${inShort} ${entity.key}`;
    const clues = this.clues.get(key) ?? this.gathered(entity, inShort);
    this.clues.set(key, clues);
    return clues;
  }

  private gathered(entity: Entity, inShort: boolean): Clue[] {
    const all = this.facts.get(entity.key) ?? [];
    const isOwn = ({ subject }: Fact): boolean => subject.key === entity.key;
    const facts = [
      ...all.filter(isOwn),
      ...all.filter((fact) => !inShort && !isOwn(fact)).slice(0, MOST_LEADS / 10),
    ];
    const links = facts.filter(({ claim }) => claim.is === 'link');
    const stated = new Set(
      links.flatMap(({ triples }) => triples.filter(({ predicate }) => predicate === triples[0].predicate)),
    );
    // A triple that a fact has stated adds nothing, unless its blank node holds more than the fact kept.
    const rest = this.recordOf(entity, inShort).filter(
      (fact) => !stated.has(fact.triples[0]) || linkIn(fact)?.value.is === 'node',
    );
    const again = new Set(rest.filter(({ triples }) => stated.has(triples[0])));
    const isTranslation = ({ triples: [first] }: Fact): boolean =>
      first?.object.termType === 'Literal' && /^(?!en)./.test(first.object.language ?? '');
    const bare = (text: string): string => text.toLowerCase().replace(/[“”]/g, '');
    return [...facts, ...rest].flatMap((fact) =>
      cluesOf(fact, this.language).map((clue) => ({
        ...clue,
        isSpare:
          again.has(fact) ||
          (isTranslation(fact) && !facts.includes(fact)) ||
          bare(clue.text) === bare(clue.owner.text),
      })),
    );
  }
}
