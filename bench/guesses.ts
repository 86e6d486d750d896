// Scores the wordings that are guessed from labels: Rel2Text with the built-in entries switched off. `--dev` is the set to tune on.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createWriter } from '../src/describe/installation';
import { sourceOf } from '../src/describe/open';
import { describeSource } from '../src/describe/prose';
import { Lexicon } from '../src/lexicon/lexicon';
import { quoted } from '../src/rdf/terms';
import { RDFS } from '../src/rdf/vocabulary';
import { dataPath } from './data-folder';
import { bleu } from './webnlg/bleu';

const split = parseArgs({ options: { dev: { type: 'boolean' } } }).values.dev ? 'dev' : 'test';

function asTurtle(head: string, relation: string, tail: string): string {
  const object = /^-?(0|[1-9]\d*)(\.\d+)?$/.test(tail) ? tail : quoted(tail);
  return `<a:s> <a:relation> ${object} ; <${RDFS}label> ${quoted(head)} . <a:relation> <${RDFS}label> ${quoted(relation)} .`;
}

async function main(): Promise<void> {
  const { data } = JSON.parse(readFileSync(dataPath(`rel2text/${split}.json`), 'utf8')) as {
    data: { in: string; out: string }[];
  };
  const writer = createWriter({ models: false });
  const items = [];
  for (const item of data) {
    const [, head = '', relation = '', tail = ''] = item.in.split(/ ?<(?:head|rel|tail)> /);
    const source = sourceOf(
      { text: asTurtle(head, relation, tail) },
      {},
      { lexicon: new Lexicon(new Map(), new Map()) },
    );
    const { descriptions } = await describeSource(writer, source, { subject: 'a:s' });
    const text = descriptions
      .flatMap(({ sentences }) => sentences.map((sentence) => sentence.text))
      .join(' ');
    items.push({ triple: [head, relation, tail], text, references: [item.out] });
  }
  mkdirSync('.cache/bench', { recursive: true });
  writeFileSync(
    `.cache/bench/guesses-${split}.jsonl`,
    items.map((item) => `${JSON.stringify(item)}\n`).join(''),
  );
  console.log(`Rel2Text ${split}, ${items.length} triples: BLEU ${bleu(items).toFixed(1)}`);
}

void main();
