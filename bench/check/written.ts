// Reads the model-written texts in `bench/check/texts` and `models/training/written`. The README beside the first has the format.
import { readFileSync } from 'node:fs';

export interface WrittenLine {
  text: string;
  /** The local names of the predicates that it says rightly. */
  says: string[];
}

export interface TrueLine extends WrittenLine {
  /** The same sentence with one fault of some kind. */
  twins: (WrittenLine & { kind: string })[];
}

export interface WrittenText {
  /** A subject of a real file, or some Turtle whose first subject is the topic. */
  about: { file: string; subject: string } | { turtle: string };
  lines: TrueLine[];
}

const PREFIXES = Object.entries({
  '': 'http://example.org/',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  owl: 'http://www.w3.org/2002/07/owl#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  schema: 'https://schema.org/',
  dct: 'http://purl.org/dc/terms/',
  dcat: 'http://www.w3.org/ns/dcat#',
  foaf: 'http://xmlns.com/foaf/0.1/',
  prov: 'http://www.w3.org/ns/prov#',
  org: 'http://www.w3.org/ns/org#',
  sh: 'http://www.w3.org/ns/shacl#',
  sosa: 'http://www.w3.org/ns/sosa/',
  qudt: 'http://qudt.org/schema/qudt/',
  unit: 'http://qudt.org/vocab/unit/',
  void: 'http://rdfs.org/ns/void#',
  doap: 'http://usefulinc.com/ns/doap#',
})
  .map(([prefix, iri]) => `@prefix ${prefix}: <${iri}> .\n`)
  .join('');

export function readWritten(path: string): WrittenText[] {
  const texts: WrittenText[] = [];
  const rows = readFileSync(path, 'utf8').split('\n');
  rows.forEach((row, i) => {
    const [, file, subject = ''] = /^@ (\S+) (<.*>)$/.exec(row) ?? [];
    if (file) texts.push({ about: { file, subject }, lines: [] });
    if (row === '===') texts.push({ about: { turtle: PREFIXES + rows[i + 1] }, lines: [] });
    const [, kind, listed = '', text] = /^(?:\+|- (\w+)) \[(.*?)\] (.+)$/.exec(row) ?? [];
    if (!text) return;
    const names = listed
      .split(/[ ,]+/)
      .flatMap((name) => (name === 'a' ? 'type' : name.replace(/.*:/, '') || []));
    const lines = texts.at(-1)?.lines ?? [];
    const line = lines.at(-1);
    if (!kind) lines.push({ text, says: names, twins: [] });
    else line?.twins.push({ text, kind, says: line.says.filter((name) => !names.includes(name)) });
  });
  return texts;
}
