import { clause, plural, says, the } from './phrases';

says({
  "Ann's sisters are Bo and Cy.": clause(
    { type: 'equative' },
    {
      identified: plural('sister', { possessor: 'Ann' }),
      identifier: { cat: 'coordination', conjuncts: ['Bo', 'Cy'] },
    },
  ),
  "The sisters' children's toys": plural('toy', {
    possessor: plural('child', { possessor: the('sister', { number: 'plural' }) }),
  }),
  "James's dogs": plural('dog', { possessor: 'James' }),
  'Its dogs': plural('dog', { possessor: { cat: 'pronoun' } }),
  Ours: { cat: 'common', possessor: { cat: 'pronoun', person: 'first', number: 'plural' } },
  "Ann and Bo's dogs": plural('dog', { possessor: { cat: 'coordination', conjuncts: ['Ann', 'Bo'] } }),
  "Ann's and my dogs": plural('dog', {
    possessor: { cat: 'coordination', conjuncts: ['Ann', { cat: 'pronoun', person: 'first' }] },
  }),
});
