import { a, clause, says, writing } from './phrases';

says({
  'Bo waits for her to go.': clause(
    { lex: 'wait' },
    {
      agent: 'Bo',
      complement: clause(
        { lex: 'go' },
        { agent: { cat: 'pronoun', gender: 'feminine' } },
        { form: 'infinitive', binder: 'for' },
      ),
    },
  ),
  'Having eaten, Bo left.': clause(
    { lex: 'leave', tense: 'past' },
    { agent: 'Bo' },
    {
      adverbial: clause(
        { lex: 'eat', perfect: true },
        {},
        { form: 'present-participle', position: 'front', setOff: 'comma' },
      ),
    },
  ),
  'A song written by Ada': a('song', {
    qualifier: clause({ lex: 'write' }, { agent: 'Ada' }, { form: 'past-participle' }),
  }),
  'Bo lets Ada write the note.': clause(
    { lex: 'let' },
    { agent: 'Bo', complement: writing({}, { form: 'bare-infinitive' }) },
  ),
});
