import type { Status } from '../content/reading';
import type { Selection, SourcedFact } from '../content/selection';
import { guessedIn } from '../phrasing/guessed';
import { isolate } from '../plan/author-plan';
import { referenceOf } from './reference';
import { spanOf, type Graph, type Role, type Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { STORED_SUFFIX } from '../store/stored-file';
import {
  SEVERITIES,
  type Description,
  type Finding,
  type FindingCode,
  type Range,
  type Result,
  type Span,
  type WordedFact,
} from './result';
import type { Source } from './source';
import type { JudgedSentence, Written } from './writer';

export const FILE_START: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

export function fileFinding(code: FindingCode, message: string, file: string, range = FILE_START): Finding {
  return { code, severity: SEVERITIES[code], message, triples: [], file, range };
}

/** What went wrong in reading a source and the files that go with it. */
export function readingFindings(source: Source): Finding[] {
  const errors = [source, ...source.mergedFiles, ...source.labelFiles].flatMap(({ graph, file }) =>
    graph.errors.map((error) => fileFinding(error.code, error.message, file, graph.lines.rangeOf(error))),
  );
  const { storedProblem, file, project } = source;
  for (const { code, message, range } of project?.problems ?? [])
    errors.push(fileFinding(code, message, project?.path ?? '', range));
  return storedProblem
    ? [...errors, fileFinding('unreadable-file', storedProblem, file + STORED_SUFFIX)]
    : errors;
}

/** The file that a triple is first written in. */
function originOf(source: Source, { places: [{ statement }] }: Triple): { file: string; graph: Graph } {
  return statement.origin ?? source;
}

function rangeOfTriple(source: Source, triple: Triple): Range {
  const { graph } = originOf(source, triple);
  const [predicate, object] = [spanOf(triple.places[0], 'predicate'), spanOf(triple.places[0], 'object')];
  const adjacent =
    predicate.end <= object.start && /^\s*$/.test(graph.text.slice(predicate.end, object.start));
  return graph.lines.rangeOf({ start: adjacent ? predicate.start : object.start, end: object.end });
}

const CODES = { missing: 'missing-fact', wrong: 'wrong-fact', unverified: 'unverified' } as const;

/** More values than this are easier to read one below the other. */
const LONGEST_INLINE_LIST = 9;

function isList({ facts, spans, text }: JudgedSentence): boolean {
  const items = spans.filter(({ triple }) => triple !== undefined);
  return (
    facts.length === 1 &&
    items.length > LONGEST_INLINE_LIST &&
    /^( \(.*\))?\.?$/.test(text.slice(items.at(-1)?.end))
  );
}

/** Numbers descriptions into a result that lists the given triples. */
export class ResultBuilder {
  readonly result: Result;
  /** By the triples' indices in the graph. */
  private readonly numbers: Map<number, number>;
  private readonly hinted = new Set<Term>();
  private readonly guessed = new Set<string>();

  constructor(
    private readonly source: Source,
    triples: readonly Triple[],
  ) {
    const { graph, file } = source;
    const ordered = triples.toSorted((a, b) => a.index - b.index);
    this.numbers = new Map(ordered.map((triple, i) => [triple.index, i]));
    const rows = ordered.map((triple) => {
      const { subject, predicate, object } = triple;
      const range = rangeOfTriple(source, triple);
      const origin = originOf(source, triple);
      const line = origin.graph.lines.lineAt(spanOf(triple.places[0], 'object').start);
      // Until a description accounts for it.
      const status: Status = { status: 'left-out', reason: 'omitted' };
      return {
        subject: subject.key,
        predicate: predicate.key,
        object: object.key,
        line,
        ...(origin !== source && { file: origin.file }),
        range,
        ...status,
      };
    });
    this.result = {
      file,
      base: graph.baseIri,
      triples: rows,
      facts: [],
      descriptions: [],
      findings: readingFindings(source),
    };
  }

  /** Accounts for the triples of a selection that are part of no fact. */
  account({ statuses }: Selection): void {
    for (const [triple, status] of statuses) this.setStatus([triple], status);
  }

  add({ selection, passages, hidden, plannedBy }: Written): void {
    const description: Description = {
      subject: selection.subject?.key ?? null,
      title: selection.title,
      plan: [],
      plannedBy,
      sentences: [],
      blocks: [],
      hidden: hidden.map((fact) => this.worded(fact)),
      reference: referenceOf(this.source, selection.subject),
    };
    this.account(selection);
    this.setStatus(
      hidden.flatMap((fact) => fact.triples),
      { status: 'left-out', reason: 'hidden' },
    );
    for (const part of passages.flatMap((passage) => isolate(passage, isList))) {
      const kind = part.some(isList) ? 'list' : part[0]?.engine === 'verbatim' ? 'quotation' : 'paragraph';
      description.blocks.push({
        kind,
        sentences: part.map((sentence) => this.addSentence(sentence, description)),
      });
    }
    this.result.descriptions.push(description);
  }

  /** Lists facts that no sentence says, each with its judgement's message. */
  addUnsaid(unsaid: readonly { fact: SourcedFact; message: string }[]): void {
    for (const { fact, message } of unsaid) {
      this.result.facts.push({ ...this.worded(fact), verdict: 'missing' });
      this.setStatus(fact.triples, { status: 'left-out', reason: 'omitted' });
      const where = { description: this.result.descriptions.length - 1 };
      this.addFinding(
        'missing-fact',
        message,
        fact.triples,
        rangeOfTriple(this.source, fact.triples[0]),
        where,
      );
    }
  }

  private addSentence(
    { text, spans, engine, pickedFrom, facts, judgements, remarks = [] }: JudgedSentence,
    description: Description,
  ): number {
    const first = this.result.facts.length;
    const where = { description: this.result.descriptions.length, sentence: description.sentences.length };
    facts.forEach((fact, i) => {
      const { verdict = 'missing', message, fault, words } = judgements[i] ?? {};
      this.result.facts.push({ ...this.worded(fact), verdict });
      const said: Status = { status: fact.prose ? 'shown' : 'said' };
      this.setStatus(fact.triples, verdict === 'missing' ? { status: 'left-out', reason: 'omitted' } : said);
      const range = rangeOfTriple(this.source, fact.triples[0]);
      if (message && verdict !== 'confirmed')
        this.addFinding(CODES[verdict], message, fact.triples, range, {
          ...where,
          ...(fault && { fault }),
          ...(words && { words }),
        });
      if (engine !== 'author') for (const triple of fact.triples) this.hintAtIds(triple, where);
      if (engine === 'grammar') this.hintAtGuesses(fact, where);
    });
    for (const { code, message, facts: own, start, end } of remarks) {
      // A claim that is no triple's is shown at the sentence's first.
      const [at] = facts[own[0] ?? 0]?.triples ?? [];
      const triples = own.flatMap((i) => facts[i]?.triples ?? []);
      const words = start !== undefined && end !== undefined && { words: { start, end } };
      this.addFinding(
        code,
        message,
        triples,
        at ? rangeOfTriple(this.source, at) : FILE_START,
        { ...where, ...words },
        at,
      );
    }
    const numbers = facts.map((_, i) => first + i);
    const triples = this.numbered(facts.flatMap((fact) => fact.triples));
    const renumbered = (span: Span): Span => {
      return {
        ...span,
        fact: first + span.fact,
        ...(span.triple !== undefined && { triple: this.numbers.get(span.triple) }),
      };
    };
    description.plan.push(numbers);
    description.sentences.push({
      text,
      facts: numbers,
      triples,
      engine,
      ...(pickedFrom && { pickedFrom }),
      spans: spans.map(renumbered),
    });
    return where.sentence;
  }

  private hintAtIds(triple: Triple, where: Pick<Finding, 'description' | 'sentence'>): void {
    const [{ content }, { graph }] = [this.source, originOf(this.source, triple)];
    for (const role of ['subject', 'predicate', 'object'] satisfies Role[]) {
      const term = triple[role];
      if (this.hinted.has(term) || !content.lacksLabel(triple, role)) continue;
      this.hinted.add(term);
      const range = graph.lines.rangeOf(spanOf(triple.places[0], role));
      this.addFinding(
        'no-label',
        `${term.key} has no label, so the text shows its id. Give it an rdfs:label.`,
        [triple],
        range,
        where,
      );
    }
  }

  private hintAtGuesses(
    { claim, triples }: SourcedFact,
    where: Pick<Finding, 'description' | 'sentence'>,
  ): void {
    const { content, lexicon } = this.source;
    for (const { property, wording } of guessedIn(claim, lexicon)) {
      const triple = triples.find(({ predicate }) => content.schema.property(predicate).iri === property.iri);
      if (!triple || this.guessed.has(property.iri)) continue;
      this.guessed.add(property.iri);
      const range = originOf(this.source, triple).graph.lines.rangeOf(spanOf(triple.places[0], 'predicate'));
      this.addFinding(
        'guessed-phrase',
        `The wording “${wording}” is guessed from the label. Set another in rdf-prose.json.`,
        [triple],
        range,
        where,
      );
    }
  }

  private addFinding(
    code: FindingCode,
    message: string,
    triples: readonly Triple[],
    range: Range,
    where: object,
    at = triples[0],
  ): void {
    const { file } = at ? originOf(this.source, at) : this.source;
    this.result.findings.push({
      ...fileFinding(code, message, file, range),
      triples: this.numbered(triples),
      ...where,
    });
  }

  private worded({ subject, predicate, object, triples }: SourcedFact): WordedFact {
    return {
      triples: this.numbered(triples),
      words: { subject: subject.text, predicate, object: object.text },
    };
  }

  private numbered(triples: readonly Triple[]): number[] {
    return triples.flatMap((triple) => this.numbers.get(triple.index) ?? []);
  }

  private setStatus(triples: readonly Triple[], status: Status): void {
    for (const number of this.numbered(triples)) {
      const row = this.result.triples[number];
      delete row?.reason;
      Object.assign(row ?? {}, status);
    }
  }
}
