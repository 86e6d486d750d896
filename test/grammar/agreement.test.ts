import { a, clause, plural, says, the } from './phrases';

says({
  'A number of birds sing.': clause(
    { lex: 'sing' },
    { agent: a('number', { qualifier: { cat: 'pp', prep: 'of', np: plural('bird') } }) },
  ),
  'The number of birds grows.': clause(
    { lex: 'grow' },
    { agent: the('number', { qualifier: { cat: 'pp', prep: 'of', np: plural('bird') } }) },
  ),
  'The rest of the cake is here.': clause(
    { type: 'locative' },
    { located: the('rest', { qualifier: { cat: 'pp', prep: 'of', np: the('cake') } }), location: 'here' },
  ),
  'The Looms sing.': clause(
    { lex: 'sing' },
    { agent: { cat: 'proper', lex: 'The Looms', number: 'plural' } },
  ),
  'One bird sings.': clause(
    { lex: 'sing' },
    { agent: { cat: 'common', lex: 'bird', quantifier: { cat: 'number', value: 1, format: 'words' } } },
  ),
});
