import type { Case } from '../check/check';
import { reasonOf, SHOWN, type Status } from '../content/reading';
import { linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import { withRuleTable } from '../outline/rule-tables';
import { select } from '../outline/select';
import { withoutEmptyLead } from '../outline/leads';
import { incomingFacts } from '../outline/incoming';
import { withPartTables } from '../outline/part-tables';
import type { Triple } from '../rdf/graph';
import { Lines } from '../rdf/lines';
import type { Term } from '../rdf/terms';
import { Document } from './document';
import { judged, type JudgedSentence } from '../write/judge';
import { neighboursOf, recordsIn } from './neighbours';
import { proseOf, type Prose } from './markdown-text';
import { lineKey, ownLinesOf, QUOTED, summariesOf } from './own-lines';
import type { Result } from './result';
import { ResultBuilder } from './result-builder';
import type { Source } from './source';
import type { Writer } from './writer';

export interface TextOptions {
  /** Only this subject's triples are due. */
  subject?: Term;
  /** The text's file, to be named in findings. */
  file?: string;
  signal?: AbortSignal;
}

/** A text need not say what a full description would not: a duplicate, a type that a name or a definition shows, a hidden fact, the author's own prose, what its tables have `shown`. */
function sorted(
  source: Source,
  roots: readonly Term[],
  shown: ReadonlySet<Triple>,
  asTold: (selection: Selection) => Selection,
): { due: Fact[]; optional: Fact[]; statuses: Map<Triple, Status> } {
  const { content } = source;
  const selections = roots.map((root) => {
    const usual = select(content, root);
    const cut = [...usual.statuses].flatMap(([triple, status]) =>
      reasonOf(status) === 'over-budget' ? triple : [],
    );
    return asTold(cut.length > 0 ? select(content, root, new Set(cut)) : usual);
  });
  const statuses = new Map(selections.flatMap((selection) => [...selection.statuses]));
  const facts = selections.flatMap((selection) => selection.facts);
  // The names of properties are the words of the wordings, so their labels must not pass for entities.
  const cast = new Set(
    facts.flatMap(({ triples }) => triples.flatMap(({ subject, object }) => [subject, object])),
  );
  const optional = [...statuses].flatMap(([triple, status]) =>
    (reasonOf(status) ?? 'duplicate') === 'duplicate' &&
    (cast.has(triple.subject) || content.isDescribed(triple.subject))
      ? content.factOf(triple)
      : [],
  );
  const hidden = roots.flatMap((root) => source.hiddenFacts({ subject: root, triples: [] }));
  const incoming = roots.flatMap((root) => incomingFacts({ subject: root, facts: [] }, content));
  const wanted = new Set(
    selections.flatMap((selection) => {
      const own = selection.facts.filter(({ triples }) => !shown.has(triples[0]));
      return withoutEmptyLead({ ...selection, facts: own }, new Set()).facts;
    }),
  );
  const isDue = (fact: Fact): boolean => !fact.prose && wanted.has(fact);
  for (const triple of [...shown, ...facts.flatMap((fact) => (wanted.has(fact) ? [] : fact.triples))])
    statuses.set(triple, SHOWN);
  return {
    due: facts.filter(isDue),
    optional: [...facts.filter((fact) => !isDue(fact)), ...optional, ...hidden, ...incoming],
    statuses,
  };
}

/** A text and a source, as the checker takes them. */
export function caseOf(
  source: Source,
  document: string,
  subject: Term | undefined,
): Case & { prose: Prose; optional: Fact[]; statuses: Map<Triple, Status> } {
  const { content } = source;
  const roots = subject ? [subject] : content.roots();
  const whole = subject ?? new Document(source);
  const ownLines = ownLinesOf(source, whole);
  const shown = new Set<Triple>();
  const prose = proseOf(document, (line, isQuoted) => {
    const triples =
      ownLines.get(lineKey(line)) ?? (isQuoted ? ownLines.get(lineKey(QUOTED, line)) : undefined);
    for (const triple of triples ?? []) shown.add(triple);
    return triples !== undefined;
  });
  // A text may count the rows of a table, as a document does, or name them.
  const asTold = (selection: Selection): Selection => {
    const ruled = withRuleTable(selection, content, new Set());
    const rules = ruled.rules?.flatMap((row) => [...row.rules, ...row.notes]) ?? [];
    if (rules.some(({ triples }) => shown.has(triples[0])))
      return { ...ruled, rules: [], facts: [...ruled.facts, ...rules] };
    const tabled = withPartTables(selection, content);
    const counted = whole instanceof Document ? whole.counted(tabled) : tabled;
    const own = new Set(selection.facts);
    const isCounted = ({ object }: Fact): boolean => prose.text.includes(object.text.replace(/ .*/, ' '));
    return counted.facts.every((fact) => own.has(fact) || isCounted(fact)) ? counted : selection;
  };
  const { due, optional, statuses } = sorted(source, roots, shown, asTold);
  const pointedAt = new Set(due.map(({ object }) => object.key));
  const topic = subject
    ? content.entities.of(subject)
    : (due.find((fact) => !pointedAt.has(fact.subject.key)) ?? due[0])?.subject;
  return {
    text: prose.text,
    headings: prose.headings,
    facts: due,
    others: subject ? [...optional, ...neighboursOf(due, source)] : optional,
    recordOf: recordsIn(source),
    summaries: whole instanceof Document ? summariesOf(whole) : [],
    ...{ topic, prose, optional, statuses },
  };
}

/** Does a text, plain or Markdown, say the data and nothing else? The result has the text as its one description. */
export async function checkText(
  writer: Writer,
  source: Source,
  document: string,
  { subject, file, signal }: TextOptions = {},
): Promise<Result> {
  const { graph } = source;
  if (source.isWithheld)
    return new ResultBuilder(source, subject ? source.select(subject).triples : graph.triples).result;
  const matter = caseOf(source, document, subject);
  const { facts: due, topic, prose, optional, statuses } = matter;
  const found = await writer.judgeFor(source, signal).check(matter);

  // A document tells some facts from both of their ends.
  const turned = new Set(optional.flatMap((fact) => (linkIn(fact)?.property.isTurned ? fact.triples : [])));
  const isTurned = (i: number): boolean => due[i]?.triples.some((triple) => turned.has(triple)) ?? false;
  const remarks = found.remarks.filter(
    ({ code, facts }) => code !== 'repeated-fact' || !facts.every(isTurned),
  );
  const outcome = { ...found, remarks };

  const numbers = due.map((_, i) => i);
  const placed = new Map(
    groupBy(numbers, (i) => String(outcome.decisions[i]?.sentence?.number)).map((own) => [
      outcome.decisions[own[0] ?? 0]?.sentence,
      own,
    ]),
  );
  const read = outcome.reading.page.sentences;
  const sentences = read.map((sentence): JudgedSentence => {
    const own = placed.get(sentence) ?? [];
    const facts = own.flatMap((i) => due[i] ?? []);
    return {
      text: prose.text.slice(sentence.start, sentence.end),
      engine: 'author',
      facts,
      ...judged(outcome, sentence, own),
    };
  });

  const triples = subject ? source.select(subject).triples : graph.triples;
  for (const fact of optional)
    if (fact.prose && !source.isHidden(fact.triples[0]))
      for (const triple of fact.triples) statuses.set(triple, { status: 'shown' });
  const selection = {
    subject: subject ?? null,
    title: topic?.text ?? '',
    triples: [...triples],
    facts: [...due],
    statuses,
  };
  const lines = new Map(
    sentences.map((one, i) => [one, String(prose.text.lastIndexOf('\n', read[i]?.start))]),
  );
  const builder = new ResultBuilder(source, triples);
  builder.add({
    selection,
    passages: groupBy(sentences, (one) => lines.get(one) ?? ''),
    hidden: [],
    plannedBy: 'author',
  });
  builder.addUnsaid(
    (placed.get(undefined) ?? []).map((i) => ({
      fact: due[i] as Fact,
      message: outcome.decisions[i]?.message ?? '',
    })),
  );

  const places = new Lines(document);
  for (const finding of builder.result.findings) {
    const [sentence, { words }] = [read[finding.sentence ?? -1], finding];
    if (!sentence || !words) continue;
    const [start, end] = [
      prose.sourceOffset(sentence.start + words.start),
      prose.sourceOffset(sentence.start + words.end - 1) + 1,
    ];
    finding.text = { file: file ?? '-', range: places.rangeOf({ start, end }) };
  }
  return builder.result;
}
