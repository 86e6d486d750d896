import { a, clause, says, the, writing } from './phrases';

says({
  'Overall sales were roughly flat.': {
    cat: 'clause',
    process: { type: 'ascriptive', tense: 'past' },
    participants: {
      carrier: { cat: 'common', lex: 'sale', number: 'plural', describer: { cat: 'adj', lex: 'overall' } },
      attribute: { cat: 'ap', lex: 'flat', modifier: { cat: 'adv', lex: 'roughly' } },
    },
  },
  'Ada writes the note.': writing(),
  'Ada knows Bo.': clause({ type: 'mental', lex: 'know' }, { processor: 'Ada', phenomenon: 'Bo' }),
  'Ada is the author.': clause({ type: 'equative' }, { identified: 'Ada', identifier: the('author') }),
  'Ada has a loom.': clause({ type: 'possessive' }, { possessor: 'Ada', possessed: a('loom') }),
  'Ely is in England.': clause(
    { type: 'locative' },
    { located: 'Ely', location: { cat: 'pp', prep: 'in', np: 'England' } },
  ),
  'Ada paints the door red.': clause(
    { lex: 'paint' },
    { agent: 'Ada', affected: the('door'), attribute: 'red' },
  ),
});
