import type { Description, Reference, Result, Sentence } from '../describe/result';
import { relativeKey } from '../rdf/relative';
import { firstWhere } from '../rdf/sorted';
import { listPartsOf } from './list-parts';
import type { Paragraph, Run } from './sections';

export type LinkTo = (key: string) => string | undefined;

/**
 * Control characters steer terminals and are not allowed in Word's XML. Those that override the direction of writing
 * would make a text show other words than it has, and could reach into the text around it.
 */
export function printable(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function addressIn(text: string): string | undefined {
  if (/^https?:\/\/\S+$/.test(text)) return printable(text);
  return /^[^\s@:/]+@[^\s@/]+\.\w+$/.test(text) ? `mailto:${printable(text)}` : undefined;
}

/** A stretch of a sentence, with its objects as links or as code. */
function runsOf(
  sentence: Sentence,
  result: Result,
  linkTo: LinkTo,
  from = 0,
  to = sentence.text.length,
): Run[] {
  const runs: Run[] = [];
  let done = from;
  for (const { fact, role, start, end, code, triple: own, address: named } of sentence.spans.toSorted(
    (a, b) => a.start - b.start,
  )) {
    const triple = result.triples[own ?? result.facts[fact]?.triples[0] ?? -1];
    const text = sentence.text.slice(start, end);
    if (role === 'predicate' || !triple || start < done || end > to) continue;
    const address = addressIn(text);
    const href = role === 'object' ? (linkTo(triple.object) ?? address ?? addressIn(named ?? '')) : undefined;
    if (!href && !code) continue;
    runs.push({ text: sentence.text.slice(done, start) }, { text, href, code: code && !address });
    done = end;
  }
  return [...runs, { text: sentence.text.slice(done, to) }]
    .filter(({ text }) => text !== '')
    .map((run) => ({ ...run, text: printable(run.text) }));
}

/** A sentence that ends in a long run of values, as a lead-in and its items. */
function listOf(sentence: Sentence, result: Result, linkTo: LinkTo): Paragraph {
  const parts = listPartsOf(sentence);
  const spans = sentence.spans.toSorted((a, b) => a.start - b.start);
  const firstFrom = (offset: number): number => firstWhere(spans, ({ start }) => start >= offset);
  const items = parts.items.map(({ start, end }) =>
    runsOf({ ...sentence, spans: spans.slice(firstFrom(start), firstFrom(end)) }, result, linkTo, start, end),
  );
  return {
    quoted: false,
    runs: [...runsOf(sentence, result, linkTo, 0, parts.leadIn.end), { text: ':' }],
    items,
  };
}

function referenceOf({ kind, narrower, properties }: Reference, linkTo: LinkTo): Paragraph[] {
  const lists = {
    [kind === 'class' ? 'Subclasses' : 'Subproperties']: narrower,
    'Properties that use it': properties,
  };
  return Object.entries(lists)
    .filter(([, terms]) => terms.length > 0)
    .map(([label, terms]) => ({
      quoted: false,
      runs: terms.flatMap(({ subject, title }, i) => [
        { text: i === 0 ? `${label}: ` : ', ' },
        { text: printable(title), href: linkTo(subject) },
      ]),
    }));
}

/** An author's own list keeps its lines, and so does code between fences. */
function quotationOf(text: string): Paragraph[] {
  const parts = text.split(/^[ \t]*```.*\r?\n([^]*?)\r?\n[ \t]*```[ \t]*$/m);
  return parts.flatMap((part, i): Paragraph[] => {
    if (i % 2 === 1) return [{ quoted: false, runs: [], code: printable(part) }];
    return part
      .split(/\n\s*(?:\n|(?=[-*•] |\d+\. ))/)
      .filter((lines) => lines.trim())
      .map((lines) => ({ quoted: true, runs: [{ text: printable(lines.replace(/\s+/g, ' ').trim()) }] }));
  });
}

export function paragraphsOf(
  { blocks, sentences: all, reference }: Description,
  result: Result,
  linkTo: LinkTo,
): Paragraph[] {
  const paragraphs = blocks.flatMap((block): Paragraph[] => {
    const sentences = block.sentences.flatMap((i) => all[i] ?? []);
    if (block.kind === 'list') return sentences.map((sentence) => listOf(sentence, result, linkTo));
    if (block.rows) return [];
    if (block.text !== undefined) {
      const label = sentences[0]?.text.slice(0, -block.text.length).trim() ?? '';
      return [{ quoted: false, runs: [{ text: printable(label) }], code: printable(block.text) }];
    }
    if (block.kind !== 'quotation') {
      return [
        {
          quoted: false,
          runs: sentences.flatMap((sentence, i) => [
            ...(i > 0 ? [{ text: ' ' }] : []),
            ...runsOf(sentence, result, linkTo),
          ]),
        },
      ];
    }
    return sentences.flatMap(({ text }) => quotationOf(text));
  });
  if (!reference) return paragraphs;
  const iri = relativeKey(`<${reference.iri}>`, result.base).slice(1, -1);
  return [
    { quoted: false, runs: [{ text: 'IRI: ' }, { text: printable(iri), code: true }] },
    ...paragraphs,
    ...referenceOf(reference, linkTo),
  ];
}
