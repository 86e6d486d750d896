import type { Entity } from '../../content/fact';
import type { Referent } from '../reader/cast';
import type { Reading } from '../reading';

/** What a sentence is about. */
export interface Focus {
  /** The likeliest first. A pronoun or "the dataset" may mean any of them. */
  candidates: Entity[];
  named: Entity[];
}

/** For each sentence. A paragraph keeps to the first of the `subjects` that it names, or to the `topic` before it. */
export function focusesOf(
  { page, statements }: Reading,
  subjects: ReadonlySet<Referent>,
  topic?: Referent,
): Focus[] {
  let [current, last] = [topic, topic];
  return page.sentences.map(({ items, start, number }) => {
    const named = items.flatMap(({ mention }) => mention?.referents.slice(0, 2) ?? []);
    const own = named.filter((one) => subjects.has(one));
    const { mention } = statements[number]?.find(({ subject }) => subject)?.subject ?? {};
    const [subject] = mention?.referents ?? [];
    const goesOn =
      mention?.fit === 'anaphor' || (/^(each|another)$/.test(items[0]?.word ?? '') && !items[1]?.mention);
    const isNamed = subject && subjects.has(subject) && !goesOn;
    const opens = number === 0 || page.text.slice(page.sentences[number - 1]?.end, start).includes('\n');
    if (opens && !(current && own.includes(current)) && !goesOn)
      current = isNamed ? subject : number === 0 && topic ? topic : (own[0] ?? current);
    const candidates = [
      isNamed ? subject : current,
      current,
      ...(isNamed ? [] : [last, goesOn ? subject : undefined]),
    ];
    if (isNamed) last = subject;
    const entitiesOf = (all: readonly (Referent | undefined)[]): Entity[] =>
      [...new Set(all)].flatMap((one) => one?.entity ?? []);
    return {
      candidates: entitiesOf(candidates),
      named: entitiesOf(named).filter(({ kind }) => /^(name|code)$/.test(kind)),
    };
  });
}
