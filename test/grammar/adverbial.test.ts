import { a, clause, says, writing } from './phrases';

says({
  'Ada often writes the note slowly.': writing({}, { adverbial: ['slowly', 'often'] }),
  'The note has often been carefully written by Ada.': writing(
    { perfect: true, voice: 'passive', modifier: 'carefully' },
    { adverbial: 'often' },
  ),
  'Ada is also a poet.': clause(
    { type: 'ascriptive' },
    { carrier: 'Ada', attribute: a('poet') },
    { adverbial: 'also' },
  ),
  'If Bo were here, Ada would write the note.': writing(
    { modal: 'would' },
    {
      adverbial: clause(
        { type: 'locative', tense: 'past' },
        { located: 'Bo', location: 'here' },
        { binder: 'if', mood: 'subjunctive', position: 'front', setOff: 'comma' },
      ),
    },
  ),
});
