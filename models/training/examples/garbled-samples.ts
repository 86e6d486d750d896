// Chains of the lexicon's wordings, true by construction, and garbled as a small generator garbles them.
import type { Random } from '../../../bench/random';
import type { RawTriple } from '../../../bench/webnlg/corpus';
import { wordsOfIdentifier } from '../../../src/content/names/iri-names';
import { BUILT_IN } from '../../../src/lexicon/built-in';
import type { Sample } from './verifier-example';
import { labelledGroup } from './verifier-samples';

interface Relation {
  label: string;
  /** What stands between the subject and the object. */
  verbs: string[];
  nouns: string[];
}

const RELATIONS = new Map(
  [...BUILT_IN].flatMap(([iri, { say }]): [string, Relation][] => {
    const label = /dbpedia\.org\/ontology\/(\w+)$/.exec(iri)?.[1];
    const parts = (form: RegExp): string[] => say.flatMap((wording) => form.exec(wording)?.[1] ?? []);
    const nouns = [...parts(/^\{subject\}'s (.*) is \{object\}$/), wordsOfIdentifier(label ?? '')];
    return label ? [[label, { label, verbs: parts(/^\{subject\} (.*) \{object\}$/), nouns }]] : [];
  }),
);

function relationOf(label: string): Relation {
  return RELATIONS.get(label) ?? { label, verbs: [], nouns: [wordsOfIdentifier(label)] };
}

const nameOf = (raw: string): string => raw.replace(/_/g, ' ').replace(/"/g, '');

/** Two or three linked triples in one sentence: once rightly, and once with one of them said wrongly. */
export function garbledGroup(all: readonly RawTriple[], others: readonly string[], random: Random): Sample[] {
  const pick = <T>(items: readonly T[]): T => random.shuffled(items)[0] as T;
  const first = pick(all);
  const linked = all.filter((one) => one !== first && (one[0] === first[0] || one[0] === first[2]));
  const said = [first, ...random.shuffled(linked).slice(0, pick([1, 2, 2]))];
  // What is said of the first subject comes last, so that a relative clause can follow the object.
  said.sort((a, b) => Number(a !== first && a[0] === first[0]) - Number(b !== first && b[0] === first[0]));

  const predicateOf = (label: string, object: string): string => {
    const { verbs, nouns } = relationOf(label);
    const forms = [`has the ${pick(nouns)} ${object}`, `has ${object} as its ${pick(nouns)}`];
    return verbs.length > 0 && random.chance(0.8) ? `${pick(verbs)} ${object}` : pick(forms);
  };
  const jointOf = (isOfObject: boolean, [, label, object]: RawTriple, closes: boolean): string => {
    const noun = pick(relationOf(label).nouns);
    if (random.chance(0.3))
      return `${isOfObject ? pick([', where the', ', whose']) : `${closes ? ',' : ''} and its`} ${noun} is ${nameOf(object)}`;
    return `${isOfObject ? ', which' : closes ? ', and' : ' and'} ${predicateOf(label, nameOf(object))}`;
  };
  const parts = said.map((triple, i) => {
    if (i === 0) return `${nameOf(triple[0])} ${predicateOf(triple[1], nameOf(triple[2]))}`;
    const [isOfObject, wasOfObject] = [triple, said[i - 1]].map((one) => one?.[0] !== first[0]);
    return isOfObject && wasOfObject
      ? ` and ${predicateOf(triple[1], nameOf(triple[2]))}`
      : jointOf(Boolean(isOfObject), triple, Boolean(wasOfObject));
  });

  const at = pick([...said.keys()]);
  const triple = said[at] as RawTriple;
  const [subject, label, object] = [nameOf(triple[0]), triple[1], nameOf(triple[2])];
  const isOfObject = triple[0] !== first[0];
  const lead = at === 0 ? subject : isOfObject && at === 1 ? ', which' : ' and';
  const rival = pick([pick(all)[1], pick(others), pick(others)]);
  const noun = pick(relationOf(label).nouns);
  const isLast = at === said.length - 1;
  const faults = [
    ...(relationOf(rival).nouns.some((one) => relationOf(label).nouns.includes(one))
      ? []
      : [
          `${lead} ${predicateOf(rival, object)}`,
          at === 0
            ? `${subject} ${predicateOf(rival, object)}`
            : jointOf(isOfObject, [subject, rival, object], false),
        ]),
    ...(/^(type|occupation|profession|category|nationality|course)$/.test(label)
      ? []
      : [`${lead} ${pick(['is a', 'is the', 'is'])} ${object}`]),
    ...(/spouse|relat|associat|partner/i.test(label) ? [] : [`${lead} is the ${noun} of ${object}`]),
    // The right words, of the wrong thing.
    ...(at === 1 && isLast
      ? [0, 1, 2].map(() =>
          isOfObject ? ` and ${predicateOf(label, object)}` : jointOf(true, triple, false),
        )
      : []),
    ...(at > 0 && said[at - 1]?.[1] !== label ? [` and ${object}`] : []),
  ];
  const [text, garbled] = [parts, parts.with(at, pick(faults) ?? '')].map((own) => `${own.join('')}.`) as [
    string,
    string,
  ];
  const labels = (wrong?: RawTriple): string[] =>
    all.map((one) => (one === wrong ? 'wrong' : said.includes(one) ? 'right' : 'missing'));
  const twins = labelledGroup(all, garbled, labels(triple), false).map((sample) => ({
    ...sample,
    original: text,
  }));
  return [...labelledGroup(all, text, labels(), false), ...twins];
}
