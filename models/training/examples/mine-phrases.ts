// Mines `phrases.json`: the ways in which the training texts link each predicate's subject to its object.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSplit } from '../../../bench/webnlg/corpus';
import { Cast } from '../../../src/check/reader/cast';
import { phraseKey, type PhrasesFile } from '../../../src/check/mined-phrases';
import { Reading } from '../../../src/check/reading';
import { means } from '../../../src/check/reader/statements';
import { isContentWord } from '../../../src/check/reader/word-lists';
import { rel2textTexts, wordedFacts } from './verifier-texts';

/** A phrase counts from so many texts: more where it has no word of its own, such as "is in". */
const LEAST_TEXTS = { telling: 2, bare: 4 };
/** It must be this share of its own uses, or of the predicate's. */
const LEAST_SHARE = 0.08;
/** A phrase that is this often used the other way round shows no direction. */
const MOST_TURNED = 0.34;

const texts = [
  ...readSplit('train').flatMap(({ triples, references }) => {
    const facts = wordedFacts(triples);
    return references.map(({ text }) => ({ text, facts }));
  }),
  ...rel2textTexts('train'),
];

const counts = new Map<string, Map<string, number>>();
for (const { text, facts } of texts) {
  const cast = new Cast();
  const pairs = facts.map(({ subject, predicate, object }) => ({
    predicate,
    ends: [cast.of(subject), cast.of(object)] as const,
  }));
  const reading = new Reading(text, cast, { isKnown: () => true });
  for (const statement of reading.statements.flat()) {
    const links =
      (a: number, b: number) =>
      ({ ends }: (typeof pairs)[number]): boolean =>
        means(statement.subject, ends[a] as (typeof ends)[0]) &&
        means(statement.object, ends[b] as (typeof ends)[0]);
    const [forward, backward] = [pairs.filter(links(0, 1)), pairs.filter(links(1, 0))];
    const [pair, rival] = [...forward, ...backward];
    const said = reading.saidBy(statement);
    // In "was born in Ulm, Germany", the verb says nothing of Germany's own relation.
    const isBorrowed = said.roots.length > 0 && !statement.own.some(({ word }) => isContentWord(word));
    if (!pair || rival || isBorrowed || said.operators.length > 0) continue;
    const own = counts.get(pair.predicate.toLowerCase()) ?? new Map<string, number>();
    const key = phraseKey(said, forward.length === 0);
    counts.set(pair.predicate.toLowerCase(), own.set(key, (own.get(key) ?? 0) + 1));
  }
}

const totals = new Map<string, number>();
for (const [key, count] of [...counts.values()].flatMap((own) => [...own]))
  totals.set(key, (totals.get(key) ?? 0) + count);

const file: PhrasesFile = {};
for (const [label, own] of [...counts].sort(([a], [b]) => (a < b ? -1 : 1))) {
  const kept = [...own].filter(([key, count]) => {
    const turned = own.get(key.startsWith('>') ? key.replace('>', '<') : key.replace('<', '>')) ?? 0;
    const isOwn =
      count >=
      LEAST_SHARE *
        Math.min(
          totals.get(key) ?? 0,
          [...own.values()].reduce((a, b) => a + b),
        );
    return (
      isOwn && count >= LEAST_TEXTS[key.endsWith(':') ? 'bare' : 'telling'] && turned <= MOST_TURNED * count
    );
  });
  if (kept.length > 0) file[label] = kept.map(([key]) => key).sort();
}
writeFileSync(join(process.argv[2] ?? 'models', 'phrases.json'), JSON.stringify(file));
