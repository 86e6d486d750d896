import { clause, says, writing } from './phrases';

says({
  'It is clear that Ada writes the note.': clause(
    { type: 'ascriptive' },
    { carrier: writing({}, { binder: 'that' }), attribute: 'clear' },
    { extraposed: true },
  ),
  'Is it hard to sing?': clause(
    { type: 'ascriptive' },
    { carrier: clause({ lex: 'sing' }, {}, { form: 'infinitive' }), attribute: 'hard' },
    { extraposed: true, mood: 'interrogative' },
  ),
});
