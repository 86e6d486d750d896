import { a, plural, says } from './phrases';

says({
  'Not now': {
    cat: 'fragment',
    head: { cat: 'adv', lex: 'now' },
    modifier: { cat: 'adv', lex: 'not', position: 'front' },
  },
  '(b) A map.': {
    cat: 'fragment',
    label: { cat: 'symbol', lex: 'b', parenthetical: true },
    head: a('map'),
    ending: 'period',
  },
  'Wanted: pens, inks': {
    cat: 'fragment',
    head: { cat: 'adj', lex: 'wanted' },
    modifier: {
      cat: 'coordination',
      conjunction: 'none',
      conjuncts: [plural('pen'), plural('ink')],
      setOff: 'colon',
    },
  },
});
