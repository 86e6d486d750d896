import type { PhrasingContent, RootContent } from 'mdast';
import type { Hover, Position } from 'vscode-languageserver';
import { nameRank } from '../content/predicates';
import type { Result, Sentence } from '../describe/result';
import { markdownOf, paragraph, text } from '../export/markdown';
import { REASONS } from '../protocol/reasons';
import type { Place, Triple } from '../rdf/graph';
import { RDF } from '../rdf/vocabulary';
import { editorRangeOf, offsetOf, termAt } from './positions';
import type { Snapshot } from './snapshot';

/** A predicate with many objects, or a long description, would fill the screen. */
const MOST_TRIPLES = 3;
const MOST_PARAGRAPHS = 4;

const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });
const note = (value: string): RootContent => paragraph({ type: 'emphasis', children: [text(value)] });

/** The sentence, with one fact's words in bold. */
function withBold(sentence: Sentence, fact: number, triple: number): PhrasingContent[] {
  const spans = sentence.spans
    .filter((span) => span.fact === fact && (span.triple ?? triple) === triple)
    .sort((a, b) => a.start - b.start);
  const parts: PhrasingContent[] = [];
  let done = 0;
  for (const { start, end } of spans) {
    if (start < done) continue;
    parts.push(text(sentence.text.slice(done, start)), strong(sentence.text.slice(start, end)));
    done = end;
  }
  return [...parts, text(sentence.text.slice(done))];
}

function descriptionHover({ descriptions: [description] }: Result): RootContent[] {
  if (!description) return [];
  const { title, blocks, sentences } = description;
  const paragraphs = blocks
    .filter(({ kind }) => kind !== 'code' && kind !== 'details')
    .slice(0, MOST_PARAGRAPHS)
    .map((block) => paragraph(text(block.sentences.map((i) => sentences[i]?.text).join(' '))));
  return [
    paragraph(strong(title)),
    ...paragraphs,
    ...(blocks.length > paragraphs.length ? [note('The panel has the rest.')] : []),
  ];
}

function isDetail({ descriptions: [description] }: Result, triple: number): boolean {
  const cells = description?.blocks.flatMap(({ rows = [] }) => rows).flatMap((row) => row.cells) ?? [];
  return cells.some(({ triples }) => triples.includes(triple));
}

function verdictOf(result: Result, number: number, sentence: Sentence | undefined): string {
  const { status, reason } = result.triples[number] ?? {};
  const finding = result.findings.find(
    ({ severity, triples }) => severity !== 'hint' && triples.includes(number),
  );
  if (finding) return finding.message;
  if (reason) return `Left out: ${REASONS[reason]}.`;
  if (isDetail(result, number)) return 'Listed below the text, which is long enough without it.';
  if (status === 'shown') return sentence ? 'Quoted as it is written.' : 'Shown as a name.';
  if (sentence?.engine === 'grammar') return 'Confirmed: the grammar built the sentence from this triple.';
  return `Confirmed: the checker found this triple in ${sentence?.engine === 'author' ? 'your' : "the model's"} sentence.`;
}

async function tripleHover(snapshot: Snapshot, triple: Triple): Promise<RootContent[]> {
  const { content } = snapshot.source;
  const root = snapshot.source.whole.ownership.rootOf(triple.subject);
  const result = await snapshot.describe(root);
  const number = result.triples.findIndex(
    ({ subject, predicate, object }) =>
      subject === triple.subject.key && predicate === triple.predicate.key && object === triple.object.key,
  );
  const fact = result.facts.findIndex(({ triples }) => triples.includes(number));
  const sentence = result.descriptions[0]?.sentences.find(({ facts }) => facts.includes(fact));
  const verdict = note(verdictOf(result, number, sentence));
  const { status, reason } = result.triples[number] ?? {};
  const isSameName = reason === 'duplicate' && nameRank(triple.predicate) !== undefined;
  if ((status === 'shown' && !isDetail(result, number)) || reason === 'hidden' || isSameName)
    return [verdict];

  // One value of a long run is a fact by itself again; a part of a structure is said with the whole.
  const whole = snapshot.source.select(root).facts.find(({ triples }) => triples.includes(triple));
  const isItem =
    sentence?.spans.some((span) => span.triple === number) && !content.ownership.link(triple.object);
  const own = whole && !isItem ? whole : content.factOf(triple, root);
  if (own.prose) return [verdict];
  const [[alone] = []] = await snapshot.writer.writePassages(
    snapshot.source,
    [[[{ ...own, runLength: 1 }]]],
    snapshot.signal,
  );
  const quoted: RootContent[] = sentence
    ? [{ type: 'blockquote', children: [paragraph(...withBold(sentence, fact, number))] }]
    : [];
  return [paragraph(text(alone?.text ?? '')), ...quoted, verdict];
}

/** The links from cell to cell of a list are written nowhere, and have the places of its items. */
function triplesAt(places: readonly Place[]): Triple[] {
  const triples = places.map(({ triple }) => triple);
  const item = triples.find(({ predicate }) => predicate.value === `${RDF}first`);
  return item ? [item] : triples;
}

export async function hover(snapshot: Snapshot, position: Position): Promise<Hover | null> {
  const { graph, whole, storedProblems } = snapshot.source;
  const hit = termAt(graph, offsetOf(graph, position));
  const subject = hit?.places[0]?.triple.subject;
  if (!hit || !subject) return null;
  const triples = triplesAt(hit.places);
  const parts = storedProblems[0]
    ? [[note(storedProblems[0].message)]]
    : hit.role === 'subject'
      ? [descriptionHover(await snapshot.describe(whole.ownership.rootOf(subject)))]
      : await Promise.all(triples.slice(0, MOST_TRIPLES).map((triple) => tripleHover(snapshot, triple)));
  if (parts.length === MOST_TRIPLES && triples.length > MOST_TRIPLES)
    parts.push([note(`And ${triples.length - MOST_TRIPLES} more: point at an object.`)]);
  const nodes = parts.flatMap((part, i): RootContent[] =>
    i > 0 ? [{ type: 'thematicBreak' }, ...part] : part,
  );
  return { contents: { kind: 'markdown', value: markdownOf(nodes) }, range: editorRangeOf(graph, hit.span) };
}
