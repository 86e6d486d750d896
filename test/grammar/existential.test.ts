import { a, clause, plural, says } from './phrases';

says({
  'There is a moon.': clause({ type: 'existential' }, { existent: a('moon') }),
  'There have been moons.': clause({ type: 'existential', perfect: true }, { existent: plural('moon') }),
  'Were there moons?': clause(
    { type: 'existential', tense: 'past' },
    { existent: plural('moon') },
    { mood: 'interrogative' },
  ),
});
