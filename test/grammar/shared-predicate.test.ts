import { clause, says, the } from './phrases';

says({
  'Ada sings and wrote.': {
    cat: 'clause',
    subject: 'Ada',
    predicate: {
      cat: 'coordination',
      conjuncts: [clause({ lex: 'sing' }), clause({ lex: 'write', tense: 'past' })],
    },
  },
  'They were born and died.': {
    cat: 'clause',
    subject: { cat: 'pronoun', number: 'plural' },
    process: { tense: 'past' },
    predicate: {
      cat: 'coordination',
      conjuncts: [clause({ lex: 'bear', voice: 'passive' }), clause({ lex: 'die' })],
    },
  },
  'The song has been written and sung by Ada.': {
    cat: 'clause',
    subject: the('song'),
    process: { perfect: true, voice: 'passive' },
    predicate: {
      cat: 'coordination',
      conjuncts: [clause({ lex: 'write' }), clause({ lex: 'sing' }, { agent: 'Ada' })],
    },
  },
  'Ada does not sing or write.': {
    cat: 'clause',
    subject: 'Ada',
    process: { polarity: 'negative' },
    predicate: {
      cat: 'coordination',
      conjunction: 'or',
      conjuncts: [clause({ lex: 'sing' }), clause({ lex: 'write' })],
    },
  },
});
