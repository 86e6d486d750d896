import { clause, says, writing } from './phrases';

says({
  'James is late.': clause(
    { type: 'ascriptive', contraction: 'verb' },
    { carrier: 'James', attribute: 'late' },
  ),
  "Ada doesn't write the note.": writing({ polarity: 'negative', contraction: 'negation' }),
  "Ada won't write the note.": writing({ polarity: 'negative', contraction: 'negation', tense: 'future' }),
  "Ada's not writing the note.": writing({ polarity: 'negative', contraction: 'verb', progressive: true }),
  'Ada’ll write the note.': writing(
    { contraction: 'verb', tense: 'future' },
    { style: { apostrophe: 'curly' } },
  ),
  'Ada writes the note.': writing({ contraction: 'verb' }),
  "Aren't I late?": clause(
    { type: 'ascriptive', polarity: 'negative', contraction: 'negation' },
    { carrier: { cat: 'pronoun', person: 'first' }, attribute: 'late' },
    { mood: 'interrogative' },
  ),
  'Yes, Ada is.': clause(
    { type: 'ascriptive', contraction: 'verb' },
    { carrier: 'Ada' },
    { adverbial: { cat: 'word', lex: 'yes', position: 'front', setOff: 'comma' } },
  ),
});
