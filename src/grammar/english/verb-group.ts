import { ABSENT, GIVEN, type Rule, same, type Shared, type Test } from '../unifier/rule';
import { functionWord, leaf } from './leaf';

interface Auxiliary {
  readonly when: Test | readonly Test[];
  readonly slot: string;
  readonly lex: string | Shared;
  /** The shape that it demands of the next verb. */
  readonly governs: string;
}

const needsOperator: readonly Test[] = [
  { 'process.polarity': 'negative' },
  { 'process.emphatic': true },
  { 'process.elided': true },
  { inversion: 'auxiliary' },
];

const doSupport: Rule = [
  {
    if: [
      { modal: GIVEN },
      { 'process.perfect': true },
      { 'process.progressive': true },
      { 'process.voice': 'passive' },
      { 'process.lex': 'be' },
    ],
    then: { unify: { hasOperator: true } },
  },
  {
    if: [
      { shape: 'finite', hasOperator: ABSENT },
      { mood: 'imperative', reported: ABSENT },
    ],
    then: { if: needsOperator, then: { unify: { needsDo: true } } },
  },
];

const auxiliaries: readonly Auxiliary[] = [
  { when: { needsDo: true }, slot: 'doAuxiliary', lex: 'do', governs: 'base' },
  { when: { modal: GIVEN }, slot: 'modalAuxiliary', lex: same('modal'), governs: 'base' },
  { when: { 'process.perfect': true }, slot: 'perfectAuxiliary', lex: 'have', governs: 'participle' },
  { when: { 'process.progressive': true }, slot: 'progressiveAuxiliary', lex: 'be', governs: 'ing' },
  {
    when: { 'process.voice': 'passive', shape: ['finite', 'base', 'ing', 'participle'] },
    slot: 'passiveAuxiliary',
    lex: 'be',
    governs: 'passive',
  },
];

/** Each auxiliary takes the shape left by the one before it; `lastShape` is left for the main verb. */
const chain: Rule = auxiliaries.map(({ when, slot, lex, governs }, index) => {
  const own = same(index === 0 ? 'shape' : `shape${index}`);
  const next = index === auxiliaries.length - 1 ? 'lastShape' : `shape${index + 1}`;
  const kind = slot === 'modalAuxiliary' ? 'modal' : 'verb';
  return {
    if: when,
    then: [
      { unify: { [slot]: leaf(kind, { lex, shape: own, finite: same('finite') }), [next]: governs } },
      { defaults: { firstVerb: same(slot) } },
    ],
    else: { unify: { [next]: own } },
  };
});

const mainVerb: Rule = {
  if: [{ predicate: GIVEN }, { 'process.elided': true }],
  then: [],
  else: [
    { if: { 'process.lex': ABSENT }, then: { fail: 'the clause needs a verb', at: 'process.lex' } },
    { unify: { process: leaf('verb', { shape: same('lastShape'), finite: same('finite') }) } },
    { unify: { verb: same('process') } },
    { if: { 'process.lex': 'be', shape: 'finite' }, then: { defaults: { firstVerb: same('verb') } } },
  ],
};

/** Auxiliaries and the main verb. The `operator` is the verb that inverts, contracts and takes "not". */
export const verbGroup: Rule = [
  doSupport,
  chain,
  mainVerb,
  { if: [{ shape: 'finite' }, { needsDo: true }], then: { defaults: { operator: same('firstVerb') } } },
  { if: { modal: 'ought' }, then: { unify: { to: functionWord('to') } } },
];
