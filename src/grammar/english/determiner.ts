import { GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord, leaf } from './leaf';

const kinds = ['definite', 'demonstrative', 'determiner', 'possessor'];

const onlyOne: Rule = kinds.flatMap((first, index) =>
  kinds.slice(index + 1).map((second) => ({
    if: { [first]: GIVEN, [second]: GIVEN },
    then: { fail: `clashes with ${first}: a noun phrase has one determiner`, at: second },
  })),
);

export const determiner: Rule = [
  onlyOne,
  {
    index: 'definite',
    cases: {
      true: { unify: { article: functionWord('the') } },
      false: { unify: { article: leaf('indefinite', { number: same('concord') }) } },
    },
  },
  {
    if: { demonstrative: GIVEN },
    then: {
      unify: { article: leaf('demonstrative', { lex: same('demonstrative'), number: same('concord') }) },
    },
  },
  { if: { determiner: GIVEN }, then: { unify: { article: functionWord(same('determiner')) } } },
];
