// Plants one fault in a sentence of the product's own, as a wrong pattern would have it. The spans move with the words.
import type { Span } from '../../src/content/sentence';
import type { Draft } from '../../src/write/judge';
import type { Random } from '../random';

export const PLANTED = ['negation', 'tense', 'roles', 'values', 'relation', 'added'] as const;

const ADDED = [
  'and is widely used',
  'and won an award',
  'and was later withdrawn',
  'for safety reasons',
  'and has 12 members',
  'and is based in Lisbon',
  'despite some criticism',
  'and is free of charge',
  'and was renamed in 2011',
  'at the request of the owner',
  'and needs regular maintenance',
  'and is the oldest of its kind',
];
const RELATIONS = [
  'was sold to',
  'competes with',
  'is funded by',
  'was replaced by',
  'is named after',
  'is opposed to',
  'borrowed from',
  'is older than',
  'was damaged by',
  'is insured by',
  'trains',
  'is stored in',
];
const NEGATED: Record<string, string[]> = {
  is: ['is not', 'is never'],
  was: ['was not', 'was never'],
  are: ['are not'],
  has: ['does not have', 'lacks'],
  must: ['must not', 'need not'],
};
const SHIFTED: Record<string, string[]> = {
  is: ['used to be', 'will be', 'is no longer', 'might be', 'is expected to be'],
  was: ['will be', 'was going to be', 'may have been'],
  are: ['used to be', 'will be'],
  has: ['used to have', 'will have', 'no longer has', 'plans to have'],
  must: ['may'],
};

/** The stretches must be in order and apart. A span that is just one of them goes where its `words` go. */
function replaced(
  draft: Draft,
  edits: readonly { start: number; end: number; words: string; from?: Span }[],
): Draft {
  const moved = (offset: number): number =>
    edits.reduce(
      (sum, { start, end, words }) =>
        sum + (end <= offset && start < offset ? words.length - (end - start) : 0),
      offset,
    );
  const text = edits.reduceRight(
    (own, { start, end, words }) => own.slice(0, start) + words + own.slice(end),
    draft.text,
  );
  const spans = draft.spans.map((span) => {
    const place = edits.find(({ from }) => from?.start === span.start && from.end === span.end) ?? span;
    return { ...span, start: moved(place.start), end: moved(place.end) };
  });
  return { ...draft, text, spans };
}

/** Undefined where the sentence has no place for such a fault. */
export function planted(draft: Draft, kind: (typeof PLANTED)[number], random: Random): Draft | undefined {
  const { text, spans, facts } = draft;
  const pick = <T>(items: readonly T[] = []): T | undefined => random.shuffled(items)[0];
  const named = spans.filter(
    ({ role, fact, start, end }) =>
      role !== 'predicate' && text.slice(start, end).includes(facts[fact]?.[role].text ?? '\n'),
  );
  const swapped = (a: Span | undefined, b: Span | undefined): Draft | undefined =>
    a && b && a.end < b.start && text.slice(a.start, a.end) !== text.slice(b.start, b.end)
      ? replaced(draft, [
          { ...a, words: text.slice(b.start, b.end), from: b },
          { ...b, words: text.slice(a.start, a.end), from: a },
        ])
      : undefined;
  const objects = named.filter(({ role, fact }) => role === 'object' && facts[fact]?.predicate !== 'is a');
  const object = pick(objects);
  const fact = facts[object?.fact ?? -1];

  if (kind === 'added')
    return text.endsWith('.') ? { ...draft, text: `${text.slice(0, -1)} ${pick(ADDED)}.` } : undefined;
  if (kind === 'roles') {
    const subject = named.find((one) => one.role === 'subject' && one.fact === object?.fact);
    const isMutual =
      /same|relat|match|equiv|spouse|married|sibling|disjoint|differ|inverse|see also|connect|adjacent/.test(
        fact?.predicate ?? '',
      );
    return fact?.object.kind === 'name' && !isMutual ? swapped(subject, object) : undefined;
  }
  if (kind === 'values') {
    const isRival = (one: Span): boolean =>
      facts[one.fact]?.predicate !== fact?.predicate && facts[one.fact]?.object.kind === fact?.object.kind;
    return swapped(object, objects.find(isRival));
  }
  if (kind === 'relation') {
    const subject = spans.find((one) => one.role === 'subject');
    const [first] = objects;
    const isVerb =
      subject &&
      first &&
      subject.end < first.start &&
      /^ [a-z ]+ $/.test(text.slice(subject.end, first.start));
    return isVerb &&
      facts[first.fact]?.object.kind === 'name' &&
      !/^(its|his|her|their)$/i.test(text.slice(subject.start, subject.end))
      ? replaced(draft, [{ start: subject.end + 1, end: first.start - 1, words: pick(RELATIONS) ?? '' }])
      : undefined;
  }
  const verb = pick(
    [...text.matchAll(/(?<= )(is|was|are|has|must)(?= (?!no|been))/g)].filter(
      ({ index }) =>
        !named.some(({ start, end }) => start <= index && index < end) &&
        !/“[^”]*$/.test(text.slice(0, index)),
    ),
  );
  const words = verb && pick((kind === 'negation' ? NEGATED : SHIFTED)[verb[0]]);
  return verb && words
    ? replaced(draft, [{ start: verb.index, end: verb.index + verb[0].length, words }])
    : undefined;
}
