import { a, clause, says, writing } from './phrases';

says({
  'Ada does not write the note.': writing({ polarity: 'negative' }),
  'Ada did not write the note.': writing({ polarity: 'negative', tense: 'past' }),
  'Ada cannot write the note.': writing({ polarity: 'negative', modal: 'can' }),
  'Ada could not write the note.': writing({ polarity: 'negative', modal: 'can', tense: 'past' }),
  'Ada ought not to write the note.': writing({ polarity: 'negative', modal: 'ought' }),
  'Kit is not discontinued.': clause(
    { type: 'ascriptive', polarity: 'negative' },
    { carrier: 'Kit', attribute: 'discontinued' },
  ),
  'Ada does not have a loom.': clause(
    { type: 'possessive', polarity: 'negative' },
    { possessor: 'Ada', possessed: a('loom') },
  ),
  'Ada still does not write the note.': writing({ polarity: 'negative' }, { adverbial: 'still' }),
  'Ada has still not written the note.': writing(
    { polarity: 'negative', perfect: true },
    { adverbial: 'still' },
  ),
});
