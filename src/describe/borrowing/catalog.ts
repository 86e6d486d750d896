// OASIS XML catalogues, as Protégé and ROBOT keep them beside an ontology.
import { Parser } from 'htmlparser2';
import { looseIri } from '../../rdf/vocabulary';
import type { Fence } from '../../store/fence';
import { InputError } from '../files/input-file';
import { baseIriOf } from '../files/input-graph';
import { localPathOf, readNamedFile } from '../files/named-files';

const MOST_CHAINED = 20;

/** Gives the path of the file that stands for an IRI. */
export type Catalog = (iri: string) => string | undefined;

function resolved(reference: string, base: string): string {
  const address = reference.replace(/\\/g, '/');
  return URL.canParse(address, base) ? new URL(address, base).href : address;
}

/** Of its `uri`, `rewriteURI` and `nextCatalog` entries. One that cannot be read has none. */
export function catalogAt(path: string, fence?: Fence): Catalog {
  const exact = new Map<string, string>();
  const rewrites: { start: string; prefix: string }[] = [];
  const paths = new Set([path]);
  for (const one of paths) {
    const bases = [baseIriOf(one)];
    const parser = new Parser(
      {
        onopentag(tag, { name, uri, uriStartString: start, rewritePrefix, catalog, 'xml:base': own }) {
          const base = resolved(own ?? '', bases.at(-1) ?? '');
          bases.push(base);
          if (/\buri$/.test(tag) && name && uri && !exact.has(looseIri(name)))
            exact.set(looseIri(name), resolved(uri, base));
          if (start && rewritePrefix !== undefined)
            rewrites.push({ start, prefix: resolved(rewritePrefix || './', base) });
          const next = catalog && localPathOf(resolved(catalog, base));
          if (next && paths.size < MOST_CHAINED) paths.add(next);
        },
        onclosetag: () => void bases.pop(),
      },
      { xmlMode: true },
    );
    try {
      parser.end(readNamedFile(one, fence));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  rewrites.sort((a, b) => b.start.length - a.start.length);
  return (iri) => {
    const rewrite = rewrites.find(({ start }) => iri.startsWith(start));
    const address = exact.get(looseIri(iri)) ?? (rewrite && rewrite.prefix + iri.slice(rewrite.start.length));
    return address && localPathOf(address);
  };
}
