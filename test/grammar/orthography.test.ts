import { a, clause, says } from './phrases';

says({
  'Ada (a poet) writes.': clause(
    { lex: 'write' },
    { agent: { cat: 'proper', lex: 'Ada', apposition: a('poet', { parenthetical: true }) } },
  ),
  'Ada—a poet—knows Bo—a painter.': clause(
    { lex: 'know' },
    {
      agent: { cat: 'proper', lex: 'Ada', apposition: a('poet', { setOff: 'dash' }) },
      affected: { cat: 'proper', lex: 'Bo', apposition: a('painter', { setOff: 'dash' }) },
    },
  ),
  'Ada (Bo, a poet)': {
    cat: 'proper',
    lex: 'Ada',
    qualifier: { cat: 'proper', lex: 'Bo', apposition: a('poet'), parenthetical: true },
  },
  'A well-known poet': a('poet', {
    describer: { cat: 'adj', lex: 'known', modifier: { cat: 'adv', lex: 'well', link: 'hyphen' } },
  }),
  'de Vries sings.': clause({ lex: 'sing' }, { agent: 'de Vries' }),
  'mRNA decays.': clause({ lex: 'decay' }, { agent: { cat: 'common', lex: 'mRNA' } }),
  'Ada sings “Why Me?”': clause(
    { lex: 'sing' },
    { agent: 'Ada', affected: { cat: 'proper', lex: 'Why Me?', quoted: true } },
  ),
  'Ada runs “Looms Inc.”': clause(
    { lex: 'run' },
    { agent: 'Ada', affected: { cat: 'proper', lex: 'Looms Inc.', quoted: true } },
  ),
  'Two Lines': { cat: 'proper', lex: 'Two\n  Lines' },
});
