import { clause, plural, says, the, writing } from './phrases';

says({
  'Does Ada write the note?': writing({}, { mood: 'interrogative' }),
  'Has the note been written by Ada?': writing(
    { perfect: true, voice: 'passive' },
    { mood: 'interrogative' },
  ),
  'Can Ada not write the note?': writing({ modal: 'can', polarity: 'negative' }, { mood: 'interrogative' }),
  'Why did Ada write the note?': writing({ tense: 'past' }, { mood: 'interrogative', wh: 'why' }),
  'Who writes the note?': clause(
    { lex: 'write' },
    { affected: the('note') },
    { mood: 'interrogative', wh: 'who' },
  ),
  'Which birds sing?': clause(
    { lex: 'sing' },
    { agent: { cat: 'gap' } },
    { mood: 'interrogative', wh: plural('bird', { determiner: 'which' }) },
  ),
  'What does Ada write?': clause(
    { lex: 'write' },
    { agent: 'Ada', affected: { cat: 'gap' } },
    { mood: 'interrogative', wh: 'what' },
  ),
  'Bo asks why Ada writes the note.': clause(
    { type: 'verbal', lex: 'ask' },
    { sayer: 'Bo', message: writing({}, { wh: 'why' }) },
  ),
});
