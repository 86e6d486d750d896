import { clause, says, the, writing } from './phrases';

says({
  'Ada sings.': clause({ lex: 'sing' }, { agent: { cat: 'coordination', conjuncts: ['Ada'] } }),
  'Ada and I sing.': clause(
    { lex: 'sing' },
    { agent: { cat: 'coordination', conjuncts: ['Ada', { cat: 'pronoun', person: 'first' }] } },
  ),
  'Ada, Bo, and Cy': { cat: 'coordination', conjuncts: ['Ada', 'Bo', 'Cy'] },
  'Ada, Bo and Cy': { cat: 'coordination', conjuncts: ['Ada', 'Bo', 'Cy'], serial: false },
  'Ada; Bo; Cy': {
    cat: 'coordination',
    conjuncts: ['Ada', 'Bo', 'Cy'],
    conjunction: 'none',
    separator: 'semicolon',
  },
  'Neither the birds nor Ada sings.': clause(
    { lex: 'sing' },
    {
      agent: {
        cat: 'coordination',
        correlative: 'neither',
        conjuncts: [the('bird', { number: 'plural' }), 'Ada'],
      },
    },
  ),
  'Ada writes the note, but Bo sings.': {
    cat: 'coordination',
    conjunction: 'but',
    serial: true,
    conjuncts: [writing(), clause({ lex: 'sing' }, { agent: 'Bo' })],
  },
  'A poet and painter': {
    cat: 'common',
    definite: false,
    head: {
      cat: 'coordination',
      conjuncts: [
        { cat: 'common', lex: 'poet' },
        { cat: 'common', lex: 'painter' },
      ],
    },
  },
});
