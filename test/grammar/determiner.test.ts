import { a, plural, says, the } from './phrases';

says({
  'An extremely old town': a('town', { describer: { cat: 'adj', lex: 'old', modifier: 'extremely' } }),
  'An “old” town': a('town', { describer: { cat: 'adj', lex: 'old', quoted: true } }),
  Towns: a('town', { number: 'plural' }),
  'These towns': plural('town', { demonstrative: 'near' }),
  'Every old market town': {
    cat: 'common',
    lex: 'town',
    determiner: 'every',
    describer: 'old',
    classifier: 'market',
  },
  'All the three towns': the('town', {
    predeterminer: 'all',
    quantifier: { cat: 'number', value: 3, format: 'words' },
  }),
  'Several towns': { cat: 'common', lex: 'town', quantifier: 'several' },
});
