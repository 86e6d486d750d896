import { clause, says, the, writing } from './phrases';

says({
  'Bo knows that Ada writes the note.': clause(
    { type: 'mental', lex: 'know' },
    { processor: 'Bo', phenomenon: writing({}, { binder: 'that' }) },
  ),
  'Bo asks Ada not to go.': clause(
    { lex: 'ask' },
    {
      agent: 'Bo',
      affected: 'Ada',
      complement: clause({ lex: 'go', polarity: 'negative' }, {}, { form: 'infinitive' }),
    },
  ),
  'Bo insists that Ada write the note.': clause(
    { lex: 'insist' },
    { agent: 'Bo', complement: writing({}, { binder: 'that', mood: 'subjunctive' }) },
  ),
  'Ada picks up the pen.': clause({ lex: 'pick', particle: 'up' }, { agent: 'Ada', affected: the('pen') }),
  'Ada picks it up.': clause({ lex: 'pick', particle: 'up' }, { agent: 'Ada', affected: { cat: 'pronoun' } }),
  'The pen Ada keeps.': clause({ lex: 'keep' }, { agent: 'Ada', affected: the('pen', { topical: true }) }),
});
