import { clause, says, the, writing } from './phrases';

says({
  'Bo says, “The note is written by Ada.”': clause(
    { type: 'verbal' },
    { sayer: 'Bo', message: writing({ voice: 'passive' }) },
    { speech: 'direct' },
  ),
  '“Ada writes the note,” Bo says.': clause(
    { type: 'verbal' },
    { sayer: 'Bo', message: writing({}, { topical: true }) },
    { speech: 'direct' },
  ),
  '“Does Ada write the note?” asks Bo.': clause(
    { type: 'verbal', lex: 'ask' },
    { sayer: 'Bo', message: writing({}, { topical: true, mood: 'interrogative' }) },
    { speech: 'direct', inversion: 'full' },
  ),
  'Bo asks, “Does Ada write the note?”': clause(
    { type: 'verbal', lex: 'ask' },
    { sayer: 'Bo', message: writing({}, { mood: 'interrogative' }) },
    { speech: 'direct' },
  ),
  'Bo says that Ada writes the note.': clause(
    { type: 'verbal' },
    { sayer: 'Bo', message: writing() },
    { speech: 'indirect' },
  ),
  'Bo asks whether Ada writes the note.': clause(
    { type: 'verbal', lex: 'ask' },
    { sayer: 'Bo', message: writing({}, { mood: 'interrogative' }) },
    { speech: 'indirect' },
  ),
  'Bo asks why Ada writes the note.': clause(
    { type: 'verbal', lex: 'ask' },
    { sayer: 'Bo', message: writing({}, { mood: 'interrogative', wh: 'why' }) },
    { speech: 'indirect' },
  ),
  'Bo says to go.': clause(
    { type: 'verbal' },
    { sayer: 'Bo', message: clause({ lex: 'go' }, {}, { mood: 'imperative' }) },
    { speech: 'indirect' },
  ),
  'Ada “keeps the pen.”': clause(
    { lex: 'keep', quoted: 'opening' },
    { agent: 'Ada', affected: the('pen', { quoted: 'closing' }) },
  ),
  'Ada keeps "the pen".': clause(
    { lex: 'keep' },
    { agent: 'Ada', affected: the('pen', { quoted: true }) },
    { style: { quotes: 'straight', stops: 'outside' } },
  ),
});
