import { ABSENT, type Rule } from '../unifier/rule';

const direct: Rule = [
  { defaults: { 'second.quoted': true, 'second.capitalized': true, 'second.setOff': 'comma' } },
  { if: { 'second.mood': 'interrogative' }, then: { defaults: { 'second.ending': 'question' } } },
];

const indirect: Rule = {
  if: { 'second.cat': 'clause', 'second.wh': ABSENT, 'second.form': ABSENT },
  then: { defaults: { 'second.binder': 'that' } },
};

/** Reported speech. A partial quotation is any constituent that says `quoted`. */
export const quotation: Rule = { index: 'speech', cases: { direct, indirect } };
