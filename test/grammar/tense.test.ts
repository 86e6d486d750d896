import { clause, says, writing } from './phrases';

says({
  'Ada wrote the note.': writing({ tense: 'past' }),
  'Ada will write the note.': writing({ tense: 'future' }),
  'Ada has written the note.': writing({ perfect: true }),
  'Ada had been writing the note.': writing({ tense: 'past', perfect: true, progressive: true }),
  'Ada can write the note.': writing({ modal: 'can' }),
  'Ada could write the note.': writing({ modal: 'can', tense: 'past' }),
  'Ada must have written the note.': writing({ modal: 'must', tense: 'past' }),
  'Ada ought to write the note.': writing({ modal: 'ought' }),
  'Ada does write the note.': writing({ emphatic: true }),
  'Ada has.': clause({ perfect: true, elided: true }, { agent: 'Ada' }),
});
