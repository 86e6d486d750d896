import { ABSENT, type Rule } from '../unifier/rule';

const direct: Rule = [
  { defaults: { 'second.quoted': true, 'second.capitalized': true, 'second.setOff': 'comma' } },
  { if: { 'second.mood': 'interrogative' }, then: { defaults: { 'second.ending': 'question' } } },
];

/** A reported question does not invert, and a reported order is an infinitive. */
const indirect: Rule = [
  { unify: { 'second.reported': true } },
  {
    if: { 'second.cat': 'clause', 'second.wh': ABSENT, 'second.form': ABSENT },
    then: {
      index: 'second.mood',
      cases: { interrogative: { defaults: { 'second.binder': 'whether' } }, imperative: [] },
      otherwise: { defaults: { 'second.binder': 'that' } },
    },
  },
];

/** Reported speech. A partial quotation is any constituent that says `quoted`. */
export const quotation: Rule = { index: 'speech', cases: { direct, indirect } };
