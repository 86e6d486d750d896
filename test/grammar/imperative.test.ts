import { clause, says, the } from './phrases';

says({
  'Write the note.': clause({ lex: 'write' }, { affected: the('note') }, { mood: 'imperative' }),
  'Do not be late.': clause(
    { type: 'ascriptive', polarity: 'negative' },
    { attribute: 'late' },
    { mood: 'imperative' },
  ),
  "Don't go!": clause(
    { lex: 'go', polarity: 'negative', contraction: 'negation' },
    {},
    { mood: 'imperative', ending: 'exclamation' },
  ),
});
