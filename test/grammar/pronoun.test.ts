import { clause, says } from './phrases';

says({
  'I am seeing him.': clause(
    { lex: 'see', progressive: true },
    { agent: { cat: 'pronoun', person: 'first' }, affected: { cat: 'pronoun', gender: 'masculine' } },
  ),
  'You see yourselves.': clause(
    { lex: 'see' },
    {
      agent: { cat: 'pronoun', person: 'second' },
      affected: { cat: 'pronoun', person: 'second', number: 'plural', reflexive: true },
    },
  ),
  'Those need something.': clause(
    { lex: 'need' },
    {
      agent: { cat: 'pronoun', demonstrative: 'far', number: 'plural' },
      affected: { cat: 'pronoun', lex: 'something' },
    },
  ),
});
