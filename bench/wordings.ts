// Scores the sentences for in-house predicates against those in bench/wordings. `--held-out` is the set that nobody tunes on.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createProse, type Prose, type Sentence } from '../src';
import { bleu, tokensOf } from './webnlg/bleu';

const { values: options } = parseArgs({ options: { 'held-out': { type: 'boolean' } } });
const split = options['held-out'] ? 'held-out' : 'dev';

const FOLDER = '.cache/bench';
const FILE = `${FOLDER}/wording-${split}.ttl`;
const EX = 'http://example.org/';
const XSD = 'http://www.w3.org/2001/XMLSchema#';
const TYPE = '<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>';
const LABEL = '<http://www.w3.org/2000/01/rdf-schema#label>';

/** The datatype of a value that is written in each form. */
const DATATYPES = Object.entries({
  boolean: /^(true|false)$/,
  integer: /^-?(0|[1-9]\d*)$/,
  decimal: /^-?\d+\.\d+$/,
  date: /^\d{4}-\d\d-\d\d$/,
  dateTime: /^\d{4}-\d\d-\d\dT[\d:]{8}Z?$/,
  duration: /^PT?\d[\dYMDTHS]+$/,
});

/** Writes a case as data, with a stored plan that gives its fact a sentence of its own. "Rack 12 (Rack)" is a node, and "?" no class. */
function writeCase(kind: string, predicate: string, value: string): void {
  const [, label, valueKind] = /^(.+) \((\p{Lu}\w*)\)$/u.exec(value) ?? [];
  const [datatype] = DATATYPES.find(([, form]) => form.test(value)) ?? [];
  const object = label ? `<${EX}o>` : JSON.stringify(value) + (datatype ? `^^<${XSD}${datatype}>` : '');
  const facts = [
    `<${EX}s> <${EX}${predicate}> ${object}`,
    ...(kind === '?' ? [] : [`<${EX}s> ${TYPE} <${EX}${kind}>`]),
  ];
  const node = label
    ? [`${object} ${LABEL} ${JSON.stringify(label)}`, `${object} ${TYPE} <${EX}${valueKind}>`]
    : [];
  writeFileSync(FILE, [...facts, `<${EX}s> ${LABEL} "Xanadu"`, ...node, ''].join(' .\n'));
  const plan = facts.map((fact) => [[fact]]);
  const description = { subject: `<${EX}s>`, plan, automatic: [], hidden: [], orphans: [], nodes: {} };
  writeFileSync(
    `${FILE}.prose.json`,
    JSON.stringify({ version: 1, inserted: [], descriptions: [description] }),
  );
}

/** A sentence with X for its subject and Y for its value. "The colour of X" counts as "X's colour". */
function patternOf({ text, spans }: Sentence, given: string): string {
  const hasValue = given !== 'true' && given !== 'false';
  const value = hasValue && spans.find(({ role, fact }) => role === 'object' && fact === 0);
  // A unit that the case's number lacks is part of the wording.
  const unit =
    value && /^-?[\d.]+$/.test(given) ? text.slice(value.start, value.end).replace(/^\S+/, '') : '';
  return (value ? `${text.slice(0, value.start)}Y${unit}${text.slice(value.end)}` : text)
    .replace('Xanadu', 'X')
    .replace(/^The (.+) of X\b/, "X's $1")
    .replace(/“Y\.?”?|Y”/, 'Y')
    .replace(/\.?$/, '.');
}

async function scoreCase(
  prose: Prose,
  row: string,
): Promise<{ row: string; text: string; references: string[]; warnings: string[] }> {
  const [kind = '', predicate = '', value = '', pattern = ''] = row.split('\t');
  writeCase(kind, predicate, value);
  const { descriptions, findings } = await prose.openFile(FILE).describe({ subject: `${EX}s` });
  const sentence = descriptions[0]?.sentences.find(({ triples }) => triples.includes(0));
  return {
    row,
    text: sentence ? patternOf(sentence, value) : '',
    references: [pattern],
    warnings: findings.filter(({ severity }) => severity !== 'hint').map(({ message }) => message),
  };
}

async function main(): Promise<void> {
  const rows = readFileSync(`bench/wordings/${split}.tsv`, 'utf8').trimEnd().split('\n').slice(1);
  const prose = createProse({ models: false });
  mkdirSync(FOLDER, { recursive: true });
  const items = [];
  for (const row of rows) items.push(await scoreCase(prose, row));
  writeFileSync(
    `${FOLDER}/wordings-${split}.jsonl`,
    items.map((item) => `${JSON.stringify(item)}\n`).join(''),
  );
  const same = items.filter(
    ({ text, references: [reference = ''] }) => tokensOf(text).join() === tokensOf(reference).join(),
  );
  const warned = items.filter(({ warnings }) => warnings.length > 0);
  console.log(
    `In-house wordings, ${split}, ${items.length} cases: exact ${((100 * same.length) / items.length).toFixed(1)}%, ` +
      `BLEU ${bleu(items).toFixed(1)}, ${warned.length} with a warning`,
  );
}

void main();
