import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import words from './words.json';

const withTo: Rule = { unify: { toPhrase: { cat: 'pp', prep: 'to', np: same('recipient') } } };
const bare: Rule = { unify: { bareRecipient: same('recipient') } };

/** "Told Ada" but "said to Ada"; "gave Ada a book" but "gave it to Ada". */
export const dative: Rule = {
  if: { recipient: GIVEN },
  then: {
    if: { 'process.type': 'verbal' },
    then: { if: { 'process.lex': words.verbsOfTelling }, then: bare, else: withTo },
    else: {
      if: { 'second.cat': 'pronoun', 'second.lex': ABSENT, 'second.demonstrative': ABSENT },
      then: withTo,
      else: bare,
    },
  },
};
