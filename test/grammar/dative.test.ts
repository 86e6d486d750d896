import { a, clause, says } from './phrases';

says({
  'Ada gives Bo a pen.': clause({ lex: 'give' }, { agent: 'Ada', affected: a('pen'), beneficiary: 'Bo' }),
  'Ada gives it to Bo.': clause(
    { lex: 'give' },
    { agent: 'Ada', affected: { cat: 'pronoun' }, beneficiary: 'Bo' },
  ),
  'Ada tells Bo a story.': clause(
    { type: 'verbal', lex: 'tell' },
    { sayer: 'Ada', message: a('story'), addressee: 'Bo' },
  ),
  'Ada says a word to Bo.': clause({ type: 'verbal' }, { sayer: 'Ada', message: a('word'), addressee: 'Bo' }),
});
