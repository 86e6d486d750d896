// Draws the samples that docs/quality.md reports on, for labelling. Run bench:real and bench:guesses first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Description, Result, Sentence } from '../src';
import { ENTRY_FILES } from '../src/lexicon/built-in';
import { Random } from './random';

const FOLDER = '.cache/bench';
const NAMES = /(label|(?<!given|family|first|last|sur|_)name|title|fn)>$/i;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    aside: { type: 'string', multiple: true, default: [] },
    used: { type: 'string', multiple: true, default: [] },
  },
});
const random = new Random(Number(values.seed));

function save(name: string, items: readonly object[]): void {
  const lines = random.shuffled(items).map((item, i) => `${JSON.stringify({ id: i + 1, ...item })}\n`);
  writeFileSync(`${FOLDER}/sample-${name}.jsonl`, lines.join(''));
}

/** One from each pile in turn, so that no file outweighs the others. */
function dealt<T>(piles: readonly T[][], count: number, most = 15): T[] {
  const shuffled = random.shuffled(piles).map((pile) => random.shuffled(pile));
  return Array.from({ length: most }, (_, turn) => shuffled.flatMap((pile) => pile.slice(turn, turn + 1)))
    .flat()
    .slice(0, count);
}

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

const files = readdirSync(`${FOLDER}/real`)
  .filter((name) => name.endsWith('.json'))
  .map((name) => {
    const result = JSON.parse(readFileSync(`${FOLDER}/real/${name}`, 'utf8')) as Result;
    return { result, read: reader(result), file: name.replace(/\.json$/, '') };
  });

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
    if (GROUNDS.test(predicate) && reason !== 'over-budget' && reason !== 'other-language')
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
function passagesOf({ result, read, file }: (typeof files)[number]): object[] {
  const groundsOf = grounds(result);
  const passages = result.descriptions.flatMap(({ subject, title, blocks, sentences }) =>
    blocks
      .filter(({ kind }) => kind !== 'quotation')
      .map((block) => {
        const own = block.sentences.flatMap((i) => sentences[i] ?? []);
        const said = own.flatMap(({ facts }) => facts).map((fact) => result.facts[fact]?.triples ?? []);
        const text = own.map(published).join(' ');
        return {
          file,
          title,
          text,
          facts: said.map(read),
          context: read(groundsOf(said.flat(), subject, text)),
        };
      }),
  );
  return unused(
    'passages',
    passages,
    ({ facts }) => facts.map(([first = '']) => first.replace(/ \[.*?\]/g, '')).sort()[0] ?? '',
  );
}

function descriptionsOf({ result, read, file }: (typeof files)[number]): object[] {
  const about = ({ subject }: Description): number[] => {
    const nodes = new Set([subject]);
    for (const node of nodes)
      for (const triple of result.triples)
        if (triple.subject === node && triple.object.startsWith('_:')) nodes.add(triple.object);
    return result.triples.flatMap((triple, i) =>
      nodes.has(triple.subject) && triple.reason !== 'other-language' ? [i] : [],
    );
  };
  return random
    .shuffled(result.descriptions)
    .slice(0, 3)
    .map((one) => ({
      file,
      title: one.title,
      text: one.sentences.map(({ text }) => text).join(' '),
      triples: read(about(one)),
    }));
}

/** What earlier samples held, named by `--used FOLDER`, is not drawn again. */
function unused<T extends object>(name: string, items: readonly T[], keyOf: (item: T) => string): T[] {
  const lines = values.used.flatMap((folder) =>
    readFileSync(`${folder}/sample-${name}.jsonl`, 'utf8').trim().split('\n'),
  );
  const used = new Set(lines.map((line) => keyOf(JSON.parse(line) as T)));
  return items.filter((item) => !used.has(keyOf(item)));
}

const isAside = ({ file }: { file: string }): boolean => values.aside.includes(file);
const aside = dealt(files.filter(isAside).map(passagesOf), 50);
save('passages', [
  ...aside,
  ...dealt(files.filter((one) => !isAside(one)).map(passagesOf), 100 - aside.length),
]);
save('descriptions', dealt(files.map(descriptionsOf), 30));

const guesses = readFileSync(`${FOLDER}/guesses-test.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { triple: string[]; text: string });
save(
  'guesses',
  random
    .shuffled(unused('guesses', guesses, ({ triple }) => triple.join()))
    .slice(0, 100)
    .map(({ triple, text }) => ({ triple, text })),
);

const entries = ENTRY_FILES.flatMap(({ namespaces: [namespace = ''], entries: own }) =>
  Object.entries(own).map(([name, entry]) => ({ predicate: namespace + name, ...entry })),
);
save('entries', random.shuffled(entries).slice(0, 200));
