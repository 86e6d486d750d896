import { a, clause, says, the } from './phrases';

says({
  'Ada, a poet, knows Bo, a painter.': clause(
    { lex: 'know' },
    {
      agent: { cat: 'proper', lex: 'Ada', apposition: a('poet') },
      affected: { cat: 'proper', lex: 'Bo', apposition: a('painter') },
    },
  ),
  'Ada, a poet, Bo, and Cy': {
    cat: 'coordination',
    conjuncts: [{ cat: 'proper', lex: 'Ada', apposition: a('poet') }, 'Bo', 'Cy'],
  },
  'The poet Ada': the('poet', { apposition: { cat: 'proper', lex: 'Ada', setOff: 'none' } }),
  'Ada runs the firm, Looms Inc.': clause(
    { lex: 'run' },
    { agent: 'Ada', affected: the('firm', { apposition: 'Looms Inc.' }) },
  ),
});
