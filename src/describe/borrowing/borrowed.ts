import { basename, dirname, resolve } from 'node:path';
import { nameRank } from '../../content/predicates';
import type { Graph, Triple } from '../../rdf/graph';
import { looseIri } from '../../rdf/vocabulary';
import type { Part } from '../files/input-graph';
import type { Neighbour } from './folder';
import { importsIn, isBuiltIn, ontologiesIn, siteOf } from './iris';
import type { Neighbourhood } from './neighbourhood';

export interface MissingImport {
  address: string;
  /** The data's own `owl:imports` triple that leads to it, and where that is. */
  triple: Triple;
  part: Part;
  message: string;
}

export interface BorrowingOptions {
  /** Absent where the data is no file. */
  neighbourhood?: Neighbourhood;
  /** The graphs that the author gave with the data. */
  given?: readonly Graph[];
  /** `false` leaves only the imports. */
  siblings?: boolean;
}

/** A graph's names for a term, by their language. */
function namesIn(graph: Graph, key: string): Map<string, string[]> {
  const [term, names] = [graph.term(key), new Map<string, string[]>()];
  for (const { predicate, object } of term ? graph.about(term) : []) {
    if (object.termType !== 'Literal' || nameRank(predicate) === undefined) continue;
    const language = object.language.replace(/^en\b.*/, '');
    names.set(language, [...(names.get(language) ?? []), object.value.trim().toLowerCase()]);
  }
  return names;
}

/** Files that call one IRI by different names may mean different things by it, as examples often do. */
function agreeOn(key: string, graphs: readonly Graph[]): boolean {
  const shared = new Map<string, string[]>();
  for (const [language, names] of graphs.flatMap((graph) => [...namesIn(graph, key)]))
    shared.set(language, shared.get(language)?.filter((name) => names.includes(name)) ?? names);
  return [...shared.values()].every((names) => names.length > 0);
}

/** What some data borrows: the labels and definitions of its imports, and of the other files of its folder. */
export class Borrowed {
  readonly missing: MissingImport[] = [];
  /** The same for as long as the same is borrowed. */
  readonly stamp: string;
  private readonly imports = new Set<Neighbour>();
  private readonly siblings: Neighbour[];
  private readonly bySite = new Map<string, Neighbour[]>();

  constructor(
    private readonly parts: readonly Part[],
    private readonly options: BorrowingOptions = {},
  ) {
    const { neighbourhood, siblings = true } = options;
    const paths = parts.flatMap(({ file }) => (file === '-' ? [] : resolve(file)));
    const all = siblings ? paths.flatMap((path) => neighbourhood?.around(path).siblingsOf(path) ?? []) : [];
    this.siblings = [...new Set(all)].filter(({ path }) => !paths.includes(path));
    this.followImports(paths);
    this.stamp = [...this.imports, ...this.siblings, ...this.missing]
      .map((one) => ('stamp' in one ? one.stamp : one.message))
      .join('\n');
  }

  /** Whether the files are still as they were. */
  holdsIn(neighbourhood: Neighbourhood): boolean {
    return (
      !this.options.neighbourhood ||
      new Borrowed(this.parts, { ...this.options, neighbourhood }).stamp === this.stamp
    );
  }

  /** The graphs to ask about the IRI with some key. What one file hides, no other lends in its place. */
  graphsFor(key: string): Graph[] {
    const iri = key.slice(1, -1);
    if (this.imports.size + this.siblings.length === 0 || isBuiltIn(iri)) return [];
    const lenders = [[...this.imports], this.siblingsAt(siteOf(iri))].map((files) =>
      files.map(({ lender }) => lender),
    );
    if (lenders.some((some) => some.some(({ hiddenTerms }) => hiddenTerms.has(key)))) return [];
    const [imported = [], beside = []] = lenders.map((some) =>
      some.flatMap(({ graph }) => (graph.term(key) ? graph : [])),
    );
    const isNamed = imported.some((graph) => namesIn(graph, key).size > 0);
    const fitting = beside.filter(
      (graph) =>
        !imported.includes(graph) &&
        (!isNamed ||
          [...namesIn(graph, key).keys()].some((language) =>
            imported.every((one) => !namesIn(one, key).has(language)),
          )),
    );
    return agreeOn(key, [...imported.slice(0, 1), ...fitting]) ? [...imported, ...fitting] : imported;
  }

  /** Whether another data file of a project has a name's local part. */
  isElsewhere(word: string, project: string): boolean {
    const own = this.parts.map(({ file }) => resolve(file));
    const files = this.options.neighbourhood?.around(project).filesBelow(dirname(project)) ?? [];
    return files.some((file) => !own.includes(file.path) && file.hasWord(word));
  }

  private siblingsAt(site: string): Neighbour[] {
    const files = this.bySite.get(site) ?? this.siblings.filter((file) => file.mentions(site));
    this.bySite.set(site, files);
    return files;
  }

  private followImports(ownPaths: readonly string[]): void {
    const { neighbourhood, given = [] } = this.options;
    const due = this.parts.flatMap((part) =>
      importsIn(part.graph).map((triple) => ({
        iri: triple.object.value,
        importer: part.file,
        triple,
        part,
      })),
    );
    if (due.length === 0) return;
    const seen = new Set(
      [...this.parts.map(({ graph }) => graph), ...given]
        .flatMap((graph) => [graph.baseIri, ...ontologiesIn(graph)])
        .concat(due.map(({ triple }) => triple.subject.value))
        .map(looseIri),
    );
    for (const { iri, importer, triple, part } of due) {
      if (seen.has(looseIri(iri))) continue;
      seen.add(looseIri(iri));
      const found =
        part.file === '-'
          ? undefined
          : neighbourhood?.around(part.file).resolveImport(iri, resolve(importer));
      const file = found?.file;
      if (file && !ownPaths.includes(file.path)) {
        this.imports.add(file);
        for (const next of file.lender.imports) due.push({ iri: next, importer: file.path, triple, part });
      } else if (!file && !isBuiltIn(`${iri}/`)) {
        const via = importer === part.file ? '' : `, which ${basename(importer)} imports,`;
        const cause = found?.problem ? ` ${found.problem}` : '';
        const message = `The import <${iri}>${via} was not found, so its labels are not used.${cause} Put a copy in this folder, or name one in catalog-v001.xml or with --with.`;
        this.missing.push({ address: iri, triple, part, message });
      }
    }
  }
}
