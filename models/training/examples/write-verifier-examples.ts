// Writes the verifier's examples as ids. `verifier.py` calls it, with the folder that holds `pieces.json`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLabelled } from '../../../bench/check/labelled';
import { readWritten } from '../../../bench/check/written';
import { Random } from '../../../bench/random';
import type { Clue } from '../../../src/check/verifier/clues';
import { groupBy } from '../../../src/content/group-by';
import { Pieces, type PiecesFile } from '../../../src/neural/pieces';
import { garbledGroup } from './garbled-samples';
import { exampleOf, withChangedData, type Sample } from './verifier-example';
import { grammarGroups, labelledGroups, rel2textGroups, writtenGroups } from './verifier-samples';

const WRITTEN = 'models/training/written';
/** For each pass over the written texts: the words of a premise, drawn from these. Short ones train faster. */
const ROOMS = [
  [8, 14, 20],
  [12, 20, 30],
  [20, 30, 45, 60],
];
/** The share of each source that a pass takes, and of the written sentences that also meet changed data. */
const SHARES = { rel2text: 0.3, grammar: 0.4, labelled: 0.7, changed: 0.3 };
/** Of the records, for the grammar to describe. */
const GRAMMAR_SHARE = 0.4;
const GARBLED_PER_ENTRY = 8;
const LONGEST_EXAMPLE = 200;

const folder = process.argv[2] ?? '.';
const pieces = new Pieces(JSON.parse(readFileSync(join(folder, 'pieces.json'), 'utf8')) as PiecesFile);
const random = new Random(0);

/** A line of the file is a group, which training keeps in one batch. */
function write(name: string, groups: readonly Sample[][], rooms: readonly number[]): void {
  const examples = groups.map((group) => {
    const [room = 0] = random.shuffled(rooms);
    return group
      .map((sample) => exampleOf(sample, room, pieces))
      .filter(({ ids }) => ids.length <= LONGEST_EXAMPLE);
  });
  const lines = examples.flatMap((group) => (group.length > 0 ? `${JSON.stringify({ group })}\n` : []));
  writeFileSync(join(folder, `verifier-${name}.jsonl`), lines.join(''));
  console.log(
    `${name}: ${examples.flat().length} examples, ${examples.flat().flatMap(({ ids }) => ids).length} pieces`,
  );
}

async function main(): Promise<void> {
  const records = readdirSync(WRITTEN).flatMap((name) =>
    name.endsWith('.txt') ? readWritten(join(WRITTEN, name)) : [],
  );
  const [written, labelled, rel2text] = [records.flatMap(writtenGroups), labelledGroups(), rel2textGroups()];
  const grammar: Sample[][] = [];
  for (const record of records.filter(() => random.chance(GRAMMAR_SHARE)))
    grammar.push(...(await grammarGroups(record, random)));

  const clues = [...written, ...rel2text].flatMap(([first]) => first?.wanted.map(({ clue }) => clue) ?? []);
  const kindOf = ({ fact }: Clue): string => fact.object.kind;
  // Each label counts once, or the commonest would be most of the wrong ones.
  const labels = new Map(
    groupBy(clues, kindOf).map((own) => [
      kindOf(own[0] as Clue),
      [...new Set(own.flatMap(({ label }) => label || []))],
    ]),
  );
  const otherLabel = (clue: Clue): string | undefined => {
    const all = labels.get(kindOf(clue)) ?? [];
    return all[Math.floor(random.next() * all.length)];
  };
  const changed = (group: Sample[]): Sample[] => [
    ...group,
    ...group.slice(0, 1).flatMap((first) => withChangedData(first, otherLabel, random) ?? []),
  ];
  const some = (groups: Sample[][], share: number): Sample[][] => groups.filter(() => random.chance(share));

  ROOMS.forEach((rooms, pass) =>
    write(
      `pass-${pass + 1}`,
      [
        ...written.map((group) => (random.chance(SHARES.changed) ? changed(group) : group)),
        ...some(rel2text, SHARES.rel2text).map(changed),
        ...some(grammar, SHARES.grammar),
        ...some(labelled, SHARES.labelled),
      ],
      rooms,
    ),
  );
  const entries = groupBy(readLabelled('train'), ({ triples }) => triples.join()).flatMap(([first]) =>
    first && first.triples.length > 1 ? [first.triples] : [],
  );
  const predicates = entries.flat().map(([, predicate]) => predicate);
  const garbled = entries.flatMap((triples) =>
    Array.from({ length: GARBLED_PER_ENTRY }, () => garbledGroup(triples, predicates, random)),
  );
  write('garbled', [...garbled, ...labelled], [60]);
  const dev = readWritten('bench/check/texts/dev.txt').flatMap(writtenGroups);
  write(
    'dev',
    dev.map((group) => group.map((sample) => ({ ...sample, wanted: [] }))),
    [60],
  );
}

void main();
