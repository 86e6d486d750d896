import { clause, says, the, writing } from './phrases';

says({
  'Never does Ada write the note.': writing(
    {},
    { inversion: 'auxiliary', adverbial: { cat: 'adv', lex: 'never', position: 'front' } },
  ),
  'Here stand the mills.': clause(
    { lex: 'stand' },
    { agent: the('mill', { number: 'plural' }) },
    { inversion: 'full', adverbial: { cat: 'adv', lex: 'here', position: 'front' } },
  ),
});
