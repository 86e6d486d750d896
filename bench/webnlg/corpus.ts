import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { dataPath } from '../data-folder';

export type RawTriple = [subject: string, predicate: string, object: string];

/** The categories that only the 2017 test set has. */
export const UNSEEN = ['Athlete', 'Artist', 'MeanOfTransportation', 'CelestialBody', 'Politician'];

export interface Reference {
  text: string;
  /** The gold plan, sentence by sentence, as indices into the entry's triples. It may lack some. */
  plan: number[][];
  mentions: { entity: string; type: string; text: string }[];
}

export interface Entry {
  id: number;
  category: string;
  triples: RawTriple[];
  references: Reference[];
}

interface XmlLex {
  text?: string;
  '#text'?: string;
  sortedtripleset?: { sentence?: { striple?: string[] }[] };
  references?: { reference?: { entity: string; type: string; '#text'?: string }[] };
}

interface XmlFile {
  benchmark: {
    entries: {
      entry: { eid: string; category: string; modifiedtripleset: { mtriple: string[] }; lex?: XmlLex[] }[];
    };
  };
}

/** Unpacks one of WebNLG's archives, once, and gives its folder. */
export function unpacked(archive: string): string {
  const folder = join('.cache', 'webnlg', archive);
  if (!existsSync(folder)) {
    const partial = `${folder}.${process.pid}`;
    mkdirSync(partial, { recursive: true });
    execFileSync('tar', ['xf', dataPath(`webnlg/${archive}.tar.xz`), '-C', partial]);
    renameSync(partial, folder);
  }
  return folder;
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  isArray: (name) => ['entry', 'mtriple', 'lex', 'sentence', 'striple', 'reference'].includes(name),
});

export function readEntries(folder: string): Entry[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.xml'),
  );
  return files.sort().flatMap((file) =>
    (parser.parse(readFileSync(join(folder, file))) as XmlFile).benchmark.entries.entry.map((entry) => {
      const lines = entry.modifiedtripleset.mtriple;
      const references = (entry.lex ?? []).map((lex) => ({
        text: lex.text ?? lex['#text'] ?? '',
        plan: (lex.sortedtripleset?.sentence ?? [])
          .map((sentence) =>
            (sentence.striple ?? []).map((line) => lines.indexOf(line)).filter((i) => i >= 0),
          )
          .filter((sentence) => sentence.length > 0),
        mentions: (lex.references?.reference ?? []).map(({ entity, type, '#text': text = '' }) => ({
          entity,
          type,
          text,
        })),
      }));
      const triples = lines.map((line) => line.split(' | ') as RawTriple);
      return { id: Number(entry.eid.slice(2)), category: entry.category, triples, references };
    }),
  );
}

/** A part of the enriched 2017 corpus. */
export function readSplit(split: 'train' | 'dev' | 'test'): Entry[] {
  return readEntries(join(unpacked('enriched-v1.6-en'), 'en', split));
}
