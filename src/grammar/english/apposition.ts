import { GIVEN, type Rule } from '../unifier/rule';

export const apposition: Rule = {
  if: { apposition: GIVEN },
  then: {
    if: { 'apposition.parenthetical': [true, 'square'] },
    then: [],
    else: { defaults: { 'apposition.setOff': 'comma' } },
  },
};
