import { a, says, the } from './phrases';

says({
  'Bigger than Ely': { cat: 'adj', lex: 'big', degree: 'comparative', standard: 'Ely' },
  'More famous than her': {
    cat: 'adj',
    lex: 'famous',
    degree: 'comparative',
    standard: { cat: 'pronoun', gender: 'feminine' },
  },
  'As old as Ely': { cat: 'adj', lex: 'old', degree: 'equal', standard: 'Ely' },
  'The happiest town': the('town', { describer: { cat: 'adj', lex: 'happy', degree: 'superlative' } }),
  'More slowly': { cat: 'adv', lex: 'slowly', degree: 'comparative' },
  'A bigger town than Ely': a('town', {
    describer: { cat: 'adj', lex: 'big', degree: 'comparative', standard: 'Ely' },
  }),
});
