import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';

/** Any phrase with modifiers or a label, and no verb of its own: "Not now", "(a) A map of the site". */
export const fragment: Rule = [
  { if: { head: ABSENT }, then: { fail: 'a fragment needs a head', at: 'head' } },
  { unify: { head: { context: same('context'), agreement: same('agreement'), concord: same('concord') } } },
  { if: { label: GIVEN }, then: { defaults: { 'head.capitalized': true } } },
  { pattern: ['label', 'modifier[position=front]', 'head', 'modifier'] },
];
