import { clause, plural, says, the } from './phrases';

says({
  'The birds that sing': the('bird', {
    number: 'plural',
    qualifier: clause({ lex: 'sing' }, {}, { mood: 'relative' }),
  }),
  'The poet who sings': the('poet', {
    animate: true,
    qualifier: clause({ lex: 'sing' }, {}, { mood: 'relative' }),
  }),
  'The poet whom Ada knows': the('poet', {
    animate: true,
    qualifier: clause({ lex: 'know' }, { agent: 'Ada', affected: { cat: 'gap' } }, { mood: 'relative' }),
  }),
  'The poet Ada knows': the('poet', {
    qualifier: clause(
      { lex: 'know' },
      { agent: 'Ada', affected: { cat: 'gap' } },
      { mood: 'relative', wh: { cat: 'implicit' } },
    ),
  }),
  'The poet whose sisters sing': the('poet', {
    qualifier: clause(
      { lex: 'sing' },
      {},
      { mood: 'relative', wh: plural('sister', { possessor: { cat: 'pronoun', lex: 'who' } }) },
    ),
  }),
  'The town in which Ada lives': the('town', {
    qualifier: clause(
      { lex: 'live' },
      { agent: 'Ada' },
      { mood: 'relative', wh: { cat: 'pp', prep: 'in', np: { cat: 'pronoun', lex: 'which' } } },
    ),
  }),
  'Ely, which floods, is old.': clause(
    { type: 'ascriptive' },
    {
      carrier: {
        cat: 'proper',
        lex: 'Ely',
        qualifier: clause({ lex: 'flood' }, {}, { mood: 'relative', setOff: 'comma' }),
      },
      attribute: 'old',
    },
  ),
  'The birds that sing and are seen': the('bird', {
    number: 'plural',
    qualifier: {
      cat: 'clause',
      mood: 'relative',
      predicate: {
        cat: 'coordination',
        conjuncts: [clause({ lex: 'sing' }), clause({ lex: 'see', voice: 'passive' })],
      },
    },
  }),
});
