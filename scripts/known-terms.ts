// Writes src/content/names/known-terms.json from the published vocabularies: labels, hierarchies and inverses.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'n3';
import { dataPath } from '../bench/data-folder';

const PREFIXES = { 'schema:': 'https://schema.org/', 'dbo:': 'http://dbpedia.org/ontology/' };
const RELATIONS = { parents: /#sub(Class|Property)Of$/, inverses: /[#/]inverseOf$/ };

const unzipped = (name: string): string => gunzipSync(readFileSync(dataPath(`vocab/${name}`))).toString();

function shortened(iri: string): string | undefined {
  const [prefix, namespace = ''] = Object.entries(PREFIXES).find(([, start]) => iri.startsWith(start)) ?? [];
  return prefix && prefix + iri.slice(namespace.length);
}

const quads = ['schemaorg.ttl.gz', 'dbo.nt.gz'].flatMap((name) => new Parser().parse(unzipped(name)));
const relations = Object.entries(RELATIONS).map(([name, pattern]): [string, object] => {
  const found: Record<string, string[]> = {};
  for (const { subject, object } of quads.filter(({ predicate }) => pattern.test(predicate.value))) {
    const [from, to] = [shortened(subject.value), shortened(object.value)];
    if (from && to) (found[from] ??= []).push(to);
  }
  return [name, found];
});

const rows = unzipped('wikidata-properties.tsv.gz')
  .split('\n')
  .map((line) => line.split('\t'))
  .filter(([id = '']) => /^P\d+$/.test(id));
const labels = (identifiers: boolean): object =>
  Object.fromEntries(
    rows
      .filter(([, , type = '']) => /external/i.test(type) === identifiers)
      .map(([id = '', label = '']) => [id, label]),
  );

const terms = {
  prefixes: PREFIXES,
  ...Object.fromEntries(relations),
  wikidata: labels(false),
  wikidataIdentifiers: labels(true),
};
writeFileSync('src/content/names/known-terms.json', `${JSON.stringify(terms)}\n`);
