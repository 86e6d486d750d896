import { disputedWith } from '../content/datasets/disagreements';
import { isLongList } from '../content/meaning';
import { LONGEST_RUN } from '../outline/budget';
import { leftOut, reasonOf, SAID, SHOWN } from '../content/reading';
import { linkIn, type Fact } from '../content/fact';
import type { Selection } from '../content/selection';
import { OPPOSITE } from '../content/sentence';
import { guessedIn } from '../phrasing/guessed';
import { isolate } from '../plan/author-plan';
import type { Numbering } from './details';
import { quotationBlock } from './quotations';
import { referenceOf } from './reference';
import { spanOf, type Role, type Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { hashOf } from '../store/hashing';
import {
  SEVERITIES,
  type Block,
  type Description,
  type Finding,
  type FindingCode,
  type Range,
  type Result,
  type Span,
  type WordedFact,
} from './result';
import { ruleTableOf } from './rule-table';
import type { Source } from './source';
import { allDetailRows, tableBlock } from './table-block';
import { hasColumns } from './table-text';
import { originOf, rangeOfTriple, TripleRows } from './triple-rows';
import type { JudgedSentence, Written } from './writer';

export const FILE_START: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

export function fileFinding(code: FindingCode, message: string, file: string, range = FILE_START): Finding {
  return { code, severity: SEVERITIES[code], message, triples: [], file, range };
}

/** What went wrong in reading a source and the files that go with it. */
export function readingFindings(source: Source): Finding[] {
  const errors = [source, ...source.mergedFiles, ...source.labelFiles].flatMap(({ graph, file }) =>
    [...graph.errors, ...graph.warnings].map(({ code, message, address, ...span }): Finding => ({
      ...fileFinding(code, message, file, graph.lines.rangeOf(span)),
      ...(address && { address }),
    })),
  );
  for (const { address, triple, part, message } of source.borrowed?.missing ?? []) {
    const range = part.graph.lines.rangeOf(spanOf(triple.places[0], 'object'));
    errors.push({ ...fileFinding('missing-import', message, part.file, range), address });
  }
  const { storedProblems, projectProblems } = source;
  for (const { code, message, file, range } of projectProblems)
    errors.push(fileFinding(code, message, file, range));
  return [
    ...errors,
    ...storedProblems.map(({ file, message }) => fileFinding('unreadable-file', message, file)),
  ];
}

const CODES = { missing: 'missing-fact', wrong: 'wrong-fact', unverified: 'unverified' } as const;

function isList({ facts, spans, text }: JudgedSentence): boolean {
  const items = spans.filter(({ triple }) => triple !== undefined);
  return (
    facts.length === 1 &&
    facts.every(({ claim }) => isLongList(claim)) &&
    items.length > LONGEST_RUN &&
    /^”?( \(.*\))?\.?$/.test(text.slice(items.at(-1)?.end))
  );
}

function blockFor(sentences: readonly JudgedSentence[]): Omit<Block, 'sentences'> {
  const [first] = sentences;
  if (first?.engine !== 'verbatim') return { kind: sentences.some(isList) ? 'list' : 'paragraph' };
  const fact = first.facts[0] as Fact;
  return fact.object.kind === 'code' ? { kind: 'code', text: fact.object.text } : quotationBlock(fact);
}

/** The addresses of a fact's values, by a span's `triple`. */
function addressesIn(fact: Fact): Map<number | undefined, string | undefined> {
  const value = linkIn(fact)?.value;
  if (value?.is !== 'list') return new Map([[undefined, fact.object.address]]);
  return new Map(
    value.items.flatMap((item) =>
      item.is === 'entity' && item.triple ? [[item.triple.index, item.entity.address]] : [],
    ),
  );
}

/** A stretch of a result's lists. Its numbers count from the start of the whole. */
export type ResultPart = Pick<Result, 'facts' | 'descriptions' | 'findings'>;

/** Numbers descriptions into a result that lists the given triples. */
export class ResultBuilder {
  readonly rows: TripleRows;
  private part: ResultPart;
  /** How many have been taken out. */
  private readonly taken = { facts: 0, descriptions: 0 };
  private readonly hinted = new Set<Term>();
  private readonly blankHashes = new Map<Term, string>();
  private readonly guessed = new Set<string>();
  private readonly saidByStyle = new Set<Triple>();
  private readonly styleFindings = new Set<string>();

  constructor(
    private readonly source: Source,
    triples: readonly Triple[],
    findings = readingFindings(source),
  ) {
    this.rows = new TripleRows(source, triples);
    this.part = { facts: [], descriptions: [], findings };
  }

  get result(): Result {
    const { file, graph } = this.source;
    return { file, base: graph.baseIri, triples: [...this.rows], ...this.part };
  }

  /** Takes out what has been added, so that a result need not be held whole. */
  take(): ResultPart {
    const { part, taken } = this;
    taken.facts += part.facts.length;
    taken.descriptions += part.descriptions.length;
    this.part = { facts: [], descriptions: [], findings: [] };
    return part;
  }

  addFindings(findings: readonly Finding[]): void {
    for (const finding of findings) this.part.findings.push(finding);
  }

  /** The number that the next description gets. */
  get nextDescription(): number {
    return this.taken.descriptions + this.part.descriptions.length;
  }

  /** Accounts for the triples of a selection that are part of no fact. */
  account({ statuses }: Selection): void {
    for (const [triple, status] of statuses)
      // Another subject's style may have said it.
      if (!this.saidByStyle.has(triple)) this.rows.setStatus([triple], status);
  }

  add({ selection, passages, hidden, plannedBy, group, table }: Written): void {
    const { source } = this;
    const numbered: Numbering = (triples) => this.rows.numbered(triples);
    const folded = source.foldedIn(selection);
    const description: Description = {
      subject: selection.subject?.key ?? null,
      title: selection.title,
      ...(group && { group }),
      ...(table && {
        members: table.rows.map(({ subject }) => ({ subject: subject.key, title: source.titleOf(subject) })),
      }),
      ...(folded.length > 0 && { folded }),
      plan: [],
      plannedBy,
      sentences: [],
      blocks: [],
      hidden: hidden.map((fact) => this.worded(fact)),
      reference: referenceOf(this.source, selection.subject),
    };
    this.account(selection);
    this.reportDisagreements(selection.triples);
    for (const part of passages.flatMap((passage) => isolate(passage, isList))) {
      const sentences = part.map((sentence) => this.addSentence(sentence, description));
      const [block, open] = [blockFor(part), description.blocks.at(-1)];
      const continues =
        part[0]?.facts[0]?.continuesParagraph && block.kind === 'paragraph' && open?.kind === 'paragraph';
      if (continues) open.sentences.push(...sentences);
      else description.blocks.push({ ...block, sentences });
      for (const parts of part.flatMap(({ facts }) =>
        facts.flatMap((fact) => selection.tables?.get(fact) ?? []),
      ))
        description.blocks.push(tableBlock(parts, source, numbered));
    }
    const rules = ruleTableOf(selection, source, numbered);
    if (rules) description.blocks.push(rules);
    const rows = allDetailRows(selection, table, source, numbered);
    if (rows.length > 0) {
      description.blocks.push({ kind: 'details', sentences: [], rows });
      for (const [triple, status] of selection.statuses)
        if (reasonOf(status) === 'over-budget') this.rows.setStatus([triple], SHOWN);
    }
    if (table && hasColumns(table)) description.blocks.push(tableBlock(table, source, numbered));
    this.part.descriptions.push(description);
  }

  /** Lists facts that no sentence says, each with its judgement's message. */
  addUnsaid(unsaid: readonly { fact: Fact; message: string }[]): void {
    for (const { fact, message } of unsaid) {
      this.part.facts.push({ id: this.idOf(fact), ...this.worded(fact), verdict: 'missing' });
      this.rows.setStatus(fact.triples, leftOut('omitted'));
      const where = { description: this.nextDescription - 1 };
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
    { text, spans, engine, facts, judgements, remarks = [], styleRemarks = [] }: JudgedSentence,
    description: Description,
  ): number {
    const first = this.taken.facts + this.part.facts.length;
    const where = { description: this.nextDescription, sentence: description.sentences.length };
    facts.forEach((fact, i) => {
      const { verdict = 'missing', message, fault, words } = judgements[i] ?? {};
      this.part.facts.push({ id: this.idOf(fact), ...this.worded(fact), verdict });
      this.rows.setStatus(
        fact.triples,
        verdict === 'missing' ? leftOut('omitted') : fact.prose ? SHOWN : SAID,
      );
      const range = rangeOfTriple(this.source, fact.triples[0]);
      if (message && verdict !== 'confirmed')
        this.addFinding(CODES[verdict], message, fact.triples, range, {
          ...where,
          ...(fault && { fault }),
          ...(words && { words }),
        });
      if (engine !== 'author') for (const triple of fact.triples) this.hintAtIds(triple, where);
      if (engine === 'grammar') this.hintAtGuesses(fact, where);
      if (engine === 'style') for (const triple of fact.triples) this.saidByStyle.add(triple);
    });
    for (const { code, message, range } of styleRemarks) {
      const key = JSON.stringify([message, range]);
      if (this.styleFindings.has(key)) continue;
      this.styleFindings.add(key);
      this.part.findings.push({
        ...fileFinding(code, message, this.source.project?.path ?? '', range),
        severity: 'warning',
        ...where,
      });
    }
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
    const triples = this.rows.numbered(facts.flatMap((fact) => fact.triples));
    const addresses = facts.map(addressesIn);
    const renumbered = (span: Span): Span => {
      const address = span.role === 'object' && addresses[span.fact]?.get(span.triple);
      // A role is a part of the triple, and a fact that is told from its other end has the triple's object as its subject.
      const isTurned = linkIn(facts[span.fact] as Fact)?.property.isTurned;
      return {
        ...span,
        ...(isTurned && { role: OPPOSITE[span.role] }),
        ...(address && { address }),
        fact: first + span.fact,
        ...(span.triple !== undefined && { triple: this.rows.numberOf(span.triple) }),
      };
    };
    description.plan.push(numbers);
    description.sentences.push({
      text,
      facts: numbers,
      triples,
      engine,
      spans: spans.map(renumbered),
    });
    return where.sentence;
  }

  private reportDisagreements(triples: readonly Triple[]): void {
    const { visible, content, hidden } = this.source;
    for (const triple of visible.hasNamedGraphs ? triples : []) {
      const rivals = hidden.has(triple) ? [] : disputedWith(triple, content.data);
      if (triple !== rivals.at(-1)) continue;
      const message = `The graphs give ${content.entities.of(triple.subject).text} different values for “${content.schema.property(triple.predicate).words}”, so the text gives each with its graph. Hide those that do not hold.`;
      this.addFinding(
        'graphs-disagree',
        message,
        rivals,
        rangeOfTriple(this.source, triple),
        { description: this.nextDescription },
        triple,
      );
    }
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

  private hintAtGuesses({ claim, triples }: Fact, where: Pick<Finding, 'description' | 'sentence'>): void {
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
    this.part.findings.push({
      ...fileFinding(code, message, file, range),
      triples: this.rows.numbered(triples),
      ...where,
    });
  }

  /** A blank node stands in the hash as what it holds, and the subject that owns it tells it from a like one. */
  private idOf({ triples }: Fact): string {
    const { ownership } = this.source.content;
    const keyOf = (term: Term): string => {
      if (term.termType !== 'BlankNode') return ownership.signature(term);
      if (!this.blankHashes.has(term)) this.blankHashes.set(term, hashOf(ownership.signature(term)));
      return `_:${this.blankHashes.get(term)}`;
    };
    const lines = triples.map(({ subject, predicate, object }) =>
      [ownership.rootOf(subject), subject, predicate, object].map(keyOf).join(' '),
    );
    return hashOf([...new Set(lines)].sort().join('\n'));
  }

  private worded({ subject, predicate, object, triples, claim }: Fact): WordedFact {
    const value = [claim.is === 'link' && claim.denied && 'not', object.text, object.unit]
      .filter(Boolean)
      .join(' ');
    return {
      triples: this.rows.numbered(triples),
      words: { subject: subject.text, predicate, object: value },
    };
  }
}
