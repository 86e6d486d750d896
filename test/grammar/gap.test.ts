import { clause, says, the } from './phrases';

says({
  'What does Bo think Ada wrote?': clause(
    { lex: 'think' },
    {
      agent: 'Bo',
      complement: clause({ lex: 'write', tense: 'past' }, { agent: 'Ada', affected: { cat: 'gap' } }),
    },
    { mood: 'interrogative', wh: 'what' },
  ),
  'The poets who Bo says sing': the('poet', {
    number: 'plural',
    animate: true,
    qualifier: clause(
      { type: 'verbal' },
      { sayer: 'Bo', message: clause({ lex: 'sing' }, { agent: { cat: 'gap' } }) },
      { mood: 'relative' },
    ),
  }),
  'The town that Ada lives in': the('town', {
    qualifier: clause(
      { lex: 'live' },
      { agent: 'Ada' },
      { mood: 'relative', circumstance: { cat: 'pp', prep: 'in', np: { cat: 'gap' } } },
    ),
  }),
});
