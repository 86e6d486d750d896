import type { Result, Sentence } from '../../src';

const NAMES = /(label|(?<!given|family|first|last|sur|_)name|title|fn)>$/i;

/** Triples as a reader can check them: short, and with each term's label beside it. */
function reader({ triples }: Result): (numbers: readonly number[]) => string[] {
  const labels = new Map(
    triples
      .filter(
        ({ status, predicate, object }) =>
          status === 'shown' && object.startsWith('"') && NAMES.test(predicate),
      )
      .reverse()
      .map(({ subject, object }) => [subject, object]),
  );
  const short = (term: string): string => {
    const label = labels.get(term) ?? labels.get(term.replace(/\/prop\/([a-z]+\/)*/, '/entity/'));
    return `${term.length > 260 ? `${term.slice(0, 260)}…` : term}${label && label.length < 260 ? ` [${label}]` : ''}`;
  };
  return (numbers) =>
    numbers
      .flatMap((i) => triples[i] ?? [])
      .map(({ subject, predicate, object }) => [subject, predicate, object].map(short).join(' '));
}

/** A sentence as Markdown publishes it, with its ids set as code. */
function published({ text, spans }: Sentence): string {
  const ends = new Map(spans.filter(({ code }) => code).map(({ start, end }) => [start, end]));
  return [...ends]
    .sort(([a], [b]) => b - a)
    .reduce((own, [start, end]) => {
      const code = text.slice(start, end);
      return /^https?:/.test(code) ? own : `${own.slice(0, start)}\`${code}\`${own.slice(end)}`;
    }, text);
}

/** Predicates that decide how a term is named and referred to, and in which tense. */
const GROUNDS =
  /[#/](type|P31|targetClass|gender|P21|family_?name|lastName|surname|given_?name|firstName|deathDate|P570|description)>$/i;
const MOST_GROUNDS_OF_A_TERM = 5;

/** The triples that a passage's wording rests on, though it does not state them: "the album", "A dataset must". */
function grounds({
  triples,
}: Result): (said: readonly number[], root: string | null, text: string) => number[] {
  const bySubject = new Map<string, number[]>();
  triples.forEach(({ subject, predicate, reason }, i) => {
    if (GROUNDS.test(predicate) && reason !== 'other-language')
      bySubject.set(subject, [...(bySubject.get(subject) ?? []), i]);
  });
  const owners = new Map(triples.map(({ object }, i) => [object, i]));
  return (said, root, text) => {
    const own = said.flatMap((i) => triples[i] ?? []);
    // A node without a name is called by the path to it.
    const nodes = new Set(own.map(({ subject }) => subject));
    const path = new Set<number>();
    for (const node of nodes) {
      const link = node === root ? undefined : owners.get(node);
      if (link === undefined) continue;
      path.add(link);
      nodes.add(triples[link]?.subject ?? node);
    }
    // A description counts only where it tells a name from its namesakes.
    const isUsed = (i: number): boolean =>
      !triples[i]?.predicate.endsWith('description>') ||
      text.includes(`(${/"(.*)"/.exec(triples[i].object)?.[1]})`);
    const terms = new Set([...nodes, ...own.map(({ object }) => object)]);
    const traits = [...terms].flatMap(
      (term) => bySubject.get(term)?.filter(isUsed).slice(0, MOST_GROUNDS_OF_A_TERM) ?? [],
    );
    return [...path, ...traits].filter((i) => !said.includes(i));
  };
}

/** `facts` are what the text must say. `context` is what else it may rely on. */
export interface Passage {
  title: string;
  text: string;
  facts: string[][];
  context: string[];
}

export function passagesIn(result: Result): Passage[] {
  const [read, groundsOf] = [reader(result), grounds(result)];
  return result.descriptions.flatMap(({ subject, title, blocks, sentences }) =>
    blocks
      .filter(({ kind }) => kind !== 'quotation')
      .map((block) => {
        const own = block.sentences.flatMap((i) => sentences[i] ?? []);
        const said = own.flatMap(({ facts }) => facts).map((fact) => result.facts[fact]?.triples ?? []);
        const text = own.map(published).join(' ');
        return { title, text, facts: said.map(read), context: read(groundsOf(said.flat(), subject, text)) };
      }),
  );
}

/** The same for a passage however it is worded. */
export function passageKey({ facts }: Passage): string {
  return facts.map(([first = '']) => first.replace(/ \[.*?\]/g, '')).sort()[0] ?? '';
}
