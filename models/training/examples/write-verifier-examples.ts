// Writes the verifier's examples as ids. `verifier.py` calls it, with the folder that holds `pieces.json`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLabelled } from '../../../bench/check/labelled';
import { Random } from '../../../bench/random';
import { readSplit } from '../../../bench/webnlg/corpus';
import { Pieces, type PiecesFile } from '../../../src/neural/pieces';
import { questionIds } from '../../../src/neural/verifier';
import { garbledExamples } from './garbled-examples';
import { labelledExamples } from './labelled-examples';
import { examplesOf, type Example, type TrueText, type WordedFact } from './verifier-examples';
import { chainedText, rel2textTexts, wordedFacts } from './verifier-texts';

/** A few predicates make up most of WebNLG, and the verifier is for all the others. */
const MOST_PER_PREDICATE = { train: 50, dev: 1 };
const CHAINED_TEXTS = { train: 1500, dev: 40 };
const SECOND_ROUND = { references: 3200, garbled: 2200 };
const THIRD_ROUND = { references: 3000, others: 1500, rightAgain: 0.5 };
const LONGEST_EXAMPLE = 80;

const folder = process.argv[2] ?? '.';
const pieces = new Pieces(JSON.parse(readFileSync(join(folder, 'pieces.json'), 'utf8')) as PiecesFile);
const random = new Random(0);

function write(name: string, examples: readonly Example[]): void {
  const lines = random
    .shuffled(examples)
    .map((example) => ({ ...example, ids: questionIds(example, pieces) }))
    .filter(({ ids }) => ids.length <= LONGEST_EXAMPLE)
    .map((example) => `${JSON.stringify(example)}\n`);
  writeFileSync(join(folder, `verifier-${name}.jsonl`), lines.join(''));
  console.log(`${name}: ${lines.length} examples`);
}

for (const split of ['train', 'dev'] as const) {
  const webnlg = readSplit(split).flatMap(({ triples, references }) => {
    const facts = wordedFacts(triples);
    return references.map(({ text }) => ({ text, facts }));
  });
  const rel2text = rel2textTexts(split);
  const names = rel2text
    .flatMap(({ facts }) => facts.map(({ subject }) => subject.text))
    .filter((name) => /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?$/u.test(name));
  const chained = Array.from({ length: CHAINED_TEXTS[split] }, () => chainedText(names, random));

  const uses = new Map<string, number>();
  const isWanted = ({ predicate }: WordedFact): boolean =>
    (uses.set(predicate, (uses.get(predicate) ?? 0) + 1).get(predicate) ?? 0) <= MOST_PER_PREDICATE[split];
  const each = (texts: TrueText[]): [TrueText, WordedFact][] =>
    random.shuffled(texts.flatMap((text) => text.facts.map((fact): [TrueText, WordedFact] => [text, fact])));
  const chosen = [
    ...each(webnlg).filter(([, fact]) => isWanted(fact)),
    ...each(rel2text),
    ...each(chained).slice(0, chained.length),
  ];
  const stranger = (): WordedFact => chosen[Math.floor(random.next() * chosen.length)]?.[1] as WordedFact;
  const examples = chosen.flatMap(([text, fact]): Example[] => examplesOf(text, fact, stranger, random));
  write(
    split,
    split === 'dev'
      ? [...examples, ...readLabelled('dev').flatMap((one) => labelledExamples(one))]
      : examples,
  );
  if (split === 'dev') continue;

  // The second round: the faults of small generators, beside true texts with long sentences.
  const draws = each(webnlg);
  const familiar = (): WordedFact => draws[Math.floor(random.next() * draws.length)]?.[1] as WordedFact;
  uses.clear();
  const long = draws
    .filter(([{ facts }, fact]) => facts.length > 2 && isWanted(fact))
    .slice(0, SECOND_ROUND.references);
  const garbled = random
    .shuffled(chosen.filter(([text]) => !chained.includes(text)))
    .slice(0, SECOND_ROUND.garbled);
  write('second', [
    ...long.flatMap(([text, fact]) =>
      examplesOf(text, fact, stranger, random).filter(({ holds }) => holds || random.chance(0.55)),
    ),
    ...garbled.flatMap(([text, fact]) => garbledExamples(text, fact, familiar, random)),
  ]);

  // The third: model-labelled texts, twice over, beside enough of the others that those are not forgotten.
  const labelled = readLabelled('train');
  uses.clear();
  write('third', [
    ...labelled.flatMap((one) => labelledExamples(one)),
    ...labelled
      .flatMap((one) => labelledExamples(one, random))
      .filter(({ holds }) => !holds || random.chance(THIRD_ROUND.rightAgain)),
    ...each(webnlg)
      .filter(([{ facts }, fact]) => facts.length > 1 && isWanted(fact))
      .slice(0, THIRD_ROUND.references)
      .flatMap(([text, fact]) =>
        examplesOf(text, fact, stranger, random).filter(({ holds }) => holds || random.chance(0.4)),
      ),
    ...random.shuffled(examples).slice(0, THIRD_ROUND.others),
  ]);
}
