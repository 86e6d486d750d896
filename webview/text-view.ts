import type { Result, Sentence } from '../src/describe/result';
import { h } from './dom';

/** A sentence cut wherever a span starts or ends, so that each piece knows the facts that it stands for. */
function sentenceView(sentence: Sentence, result: Result): HTMLElement {
  const cuts = [
    ...new Set([0, sentence.text.length, ...sentence.spans.flatMap(({ start, end }) => [start, end])]),
  ].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, i) => {
    const start = cuts[i] ?? 0;
    const text = sentence.text.slice(start, end);
    const spans = sentence.spans.filter((span) => span.start <= start && end <= span.end);
    const facts = spans.flatMap(({ fact }) => result.facts[fact] ?? []);
    const doubtful = spans.some(
      ({ fact, role }) => role !== 'subject' && result.facts[fact]?.verdict !== 'confirmed',
    );
    const triples = [
      ...new Set(spans.flatMap(({ fact, triple }) => triple ?? result.facts[fact]?.triples ?? [])),
    ].join(' ');
    return facts.length > 0
      ? h('span', { class: doubtful ? 'words doubtful' : 'words', 'data-triples': triples }, text)
      : text;
  });
  return h('span', {}, ...pieces);
}

export function textView(result: Result): HTMLElement {
  const { blocks = [], sentences = [] } = result.descriptions[0] ?? {};
  const paragraphs = blocks.map((block) => {
    const own = block.sentences.flatMap((i) => sentences[i] ?? []);
    return h(
      block.kind === 'quotation' ? 'blockquote' : 'p',
      {},
      ...own.flatMap((sentence, i) => [i > 0 && ' ', sentenceView(sentence, result)]),
    );
  });
  return h(
    'section',
    { id: 'text', 'aria-label': 'Text' },
    ...(paragraphs.length > 0
      ? paragraphs
      : [h('p', { class: 'muted' }, 'There is nothing to say beyond the name.')]),
  );
}
