// Verbs for wordings of the form "its X is Y". They go by the noun, so they serve every vocabulary that uses it.
import { remembered } from '../remembered';
import { headOf } from '../content/words/word-classes';
import type { Frame } from './frame';
import nounKinds from './noun-kinds.json';
import data from './noun-verbs.json';

interface Rule {
  /** A regular expression for the whole noun. `ACTION` stands for any key of `actions`. */
  noun: string;
  /** The subject must be of one of these kinds, and of none in `unless`. */
  for?: string[];
  unless?: string[];
  /** The values must all be of this kind. */
  value: string;
  /** `$1` is the noun's first group, and `DONE` the participle of its action. */
  say: string;
}

const ACTIONS = new Map(Object.entries(data.actions));

const RULES = (data.rules as Rule[]).map((rule) => ({
  ...rule,
  pattern: new RegExp(`^(?:${rule.noun.replaceAll('ACTION', [...ACTIONS.keys()].join('|'))})$`),
}));

const rulesFor = remembered((noun) => RULES.filter(({ pattern }) => pattern.test(noun)));

/** The kinds in `noun-kinds.json` that a class's noun names: "work" for "academic article". */
export const kindsOfNoun = remembered((noun: string): readonly string[] => {
  const head = headOf(noun.replace(/\bdata set\b/i, 'dataset'));
  return Object.entries(nounKinds).flatMap(([kind, nouns]) =>
    nouns.includes(head) || nouns.includes(noun) ? kind : [],
  );
});

export interface Participants {
  /** The subject's class, if it has one. */
  subjectNoun?: string;
  subjectKinds: readonly string[];
  /** Called only where a rule has the noun. */
  valueKinds: () => readonly string[];
}

/** "{subject} is operated by {object}" for "{subject}'s operator is {object}", where the subject and the values suit it. */
export function verbFor(
  frame: Frame,
  { subjectNoun, subjectKinds, valueKinds }: Participants,
): string | undefined {
  const noun = frame.owned?.noun;
  if (!noun || frame.wording !== `{subject}'s ${noun} is {object}`) return undefined;
  const action = noun.split(' ').find((word) => ACTIONS.has(word)) ?? '';
  const isSubjectOf = (kinds: readonly string[]): boolean =>
    kinds.some((kind) => subjectKinds.includes(kind));
  const rule = rulesFor(noun).find(
    (one) =>
      (!one.for || isSubjectOf(one.for)) &&
      !isSubjectOf(one.unless ?? []) &&
      valueKinds().includes(one.value),
  );
  // The purchase date of a purchase order is not when the order was purchased.
  if (!rule || (rule.say.includes('DONE') && subjectNoun?.toLowerCase().includes(action))) return undefined;
  return noun.replace(rule.pattern, rule.say).replace('DONE', ACTIONS.get(action) ?? '');
}
