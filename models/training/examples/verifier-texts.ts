import { readFileSync } from 'node:fs';
import { dataPath } from '../../../bench/data-folder';
import type { Random } from '../../../bench/random';
import { asNTriples } from '../../../bench/webnlg/as-rdf';
import type { RawTriple } from '../../../bench/webnlg/corpus';
import { sourceOf } from '../../../src/describe/open';
import { BUILT_IN } from '../../../src/lexicon/built-in';
import { wordingFor } from '../../../src/phrasing/wordings';
import type { TrueText, WordedFact } from './verifier-examples';

/** The facts of some triples, read as a user's file would be. */
export function wordedFacts(triples: readonly RawTriple[]): WordedFact[] {
  const source = sourceOf({ text: asNTriples(triples), syntax: 'ntriples' });
  return source.content.selectTogether(source.graph.triples).facts.flatMap((fact) => {
    if (fact.claim.is !== 'link') return [];
    const { frame, other } = wordingFor(fact.claim, source, [], fact.subject);
    const frames = [frame, other ?? [], source.lexicon.guessed(fact.claim.property)].flat();
    return frame.hasObject
      ? { ...fact, line: fact.triples[0].index, wordings: frames.map(({ wording }) => wording) }
      : [];
  });
}

export function rel2textTexts(split: 'train' | 'dev'): TrueText[] {
  const file = readFileSync(dataPath(`rel2text/${split}.json`), 'utf8');
  return (JSON.parse(file) as { data: { in: string; out: string }[] }).data.map((item) => {
    const [, head = '', relation = '', tail = ''] = item.in.split(/ ?<(?:head|rel|tail)> /);
    const object = /^[-\d.]+$/.test(tail) ? tail : /\d/.test(tail) ? `"${tail}"` : tail.replace(/ /g, '_');
    return { text: item.out, facts: wordedFacts([[head.replace(/ /g, '_'), relation, object]]) };
  });
}

const VERBAL = [...BUILT_IN].flatMap(([iri, { say, object = 'thing' }]) => {
  const label = /dbpedia\.org\/ontology\/(\w+)$/.exec(iri)?.[1];
  const wordings = say.filter((wording) => /^\{subject\} .*\{object\}$/.test(wording));
  return label && wordings.length > 0 && /^(thing|person|place)$/.test(object) ? { label, wordings } : [];
});

/** Who the second relation is said of: A, the first subject, or B, its object. References seldom put this to the test. */
const CHAINS: [pattern: string, owner: 'A' | 'B'][] = [
  ['A 1 B and 2 C.', 'A'],
  ['A, which 1 B, 2 C.', 'A'],
  ['A 1 B, 3 D and 2 C.', 'A'],
  ['A 1 B, which 3 E, and 2 C.', 'A'],
  ['A 1 B, which 2 C.', 'B'],
  ['A 1 B who 2 C.', 'B'],
  ['A 1 B, which 3 E and 2 C.', 'B'],
];

/** A text that is true by construction, from the lexicon's wordings and any names. */
export function chainedText(names: readonly string[], random: Random): TrueText {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random.next() * items.length)] as T;
  const [[pattern, owner], relations] = [pick(CHAINS), [pick(VERBAL), pick(VERBAL), pick(VERBAL)] as const];
  const cast = new Map([...'ABCDE'].map((letter) => [letter, pick(names)]));
  const triple = (subject: string, relation: 0 | 1 | 2, object: string): RawTriple[] =>
    pattern.includes(object)
      ? [
          [subject, relations[relation].label, object].map(
            (one) => cast.get(one)?.replace(/ /g, '_') ?? one,
          ) as RawTriple,
        ]
      : [];
  const text = pattern.replace(
    /[A-E1-3]/g,
    (slot) => cast.get(slot) ?? pick(relations[Number(slot) - 1]?.wordings ?? []).replace(/ ?\{\w+\} ?/g, ''),
  );
  return {
    text,
    facts: wordedFacts([
      ...triple('A', 0, 'B'),
      ...triple(owner, 1, 'C'),
      ...triple('A', 2, 'D'),
      ...triple('B', 2, 'E'),
    ]),
  };
}
