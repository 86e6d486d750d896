import { a, clause, says, the, writing } from './phrases';

says({
  'The note is written by Ada.': writing({ voice: 'passive' }),
  'The note might have been being written by Ada.': writing({
    voice: 'passive',
    modal: 'might',
    perfect: true,
    progressive: true,
  }),
  'Ada was born.': clause({ lex: 'bear', voice: 'passive', tense: 'past' }, { affected: 'Ada' }),
  'The tree has borne fruit.': clause(
    { lex: 'bear', perfect: true },
    { agent: the('tree'), affected: { cat: 'common', lex: 'fruit' } },
  ),
  'Bo is given a pen by Ada.': clause(
    { lex: 'give', voice: 'passive' },
    { agent: 'Ada', affected: a('pen'), beneficiary: 'Bo' },
  ),
  'They are seen by her.': clause(
    { lex: 'see', voice: 'passive' },
    { agent: { cat: 'pronoun', gender: 'feminine' }, affected: { cat: 'pronoun', number: 'plural' } },
  ),
});
