import type { Block, Finding, Result, Sentence } from '../src/describe/result';
import { listPartsOf } from '../src/export/list-parts';
import type { View } from '../src/protocol/view';
import type { Span } from '../src/rdf/lines';
import { commentCheck } from './comment-check';
import { detailsView } from './details-view';
import { h, onClick, type Child } from './dom';
import { icon } from './icons';
import { ENGINES } from './labels';
import type { Scene } from './scene';
import { staleCard } from './stale-view';

/** A sentence cut wherever a span or a finding starts or ends, so that each piece knows what it stands for. */
function piecesOf(
  sentence: Sentence,
  result: Result,
  findings: readonly Finding[],
  part = { start: 0, end: sentence.text.length },
): (HTMLElement | string)[] {
  const stretches = [...sentence.spans, ...findings.flatMap(({ words }) => words ?? [])];
  const inside = stretches
    .flatMap(({ start, end }) => [start, end])
    .filter((at) => part.start < at && at < part.end);
  const cuts = [...new Set([part.start, part.end, ...inside])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i] ?? 0;
    const text = sentence.text.slice(start, end);
    const covers = (stretch: { start: number; end: number }): boolean =>
      stretch.start <= start && end <= stretch.end;
    const triples = [
      ...new Set(
        sentence.spans
          .filter(covers)
          .flatMap(({ fact, triple }) => triple ?? result.facts[fact]?.triples ?? []),
      ),
    ].join(' ');
    const flag = worstOf(findings.filter(({ words }) => words && covers(words)));
    return triples || flag
      ? h(
          'span',
          { class: triples && 'words', 'data-triples': triples || undefined, 'data-flag': flag },
          text,
        )
      : text;
  });
}

function worstOf(findings: readonly Finding[]): 'error' | 'warning' | undefined {
  return (['error', 'warning'] as const).find((level) => findings.some(({ severity }) => severity === level));
}

/** What a sentence looks like in a block of some kind. The button that opens it follows its first line. */
function shapeOf(block: Block, sentence: Sentence, words: (part?: Span) => Child[], opener: Child): Child[] {
  const said = (...children: Child[]): HTMLElement => h('span', { class: 'said' }, ...children);
  if (block.kind === 'list') {
    const { leadIn, items } = listPartsOf(sentence);
    return [
      said(...words(leadIn), ':'),
      opener,
      h('ul', {}, ...items.map((item) => h('li', {}, said(...words(item))))),
    ];
  }
  if (block.text === undefined) return [said(...words()), opener];
  const code = { start: sentence.text.length - block.text.length, end: sentence.text.length };
  return [
    said(...words({ start: 0, end: sentence.text.slice(0, code.start).trimEnd().length })),
    h('pre', { tabindex: 0 }, h('code', {}, ...words(code))),
  ];
}

/** A sentence, and behind it the button that opens it. That button shows the worst of its findings. */
function sentenceView(
  { view }: Scene,
  block: Block,
  sentence: Sentence,
  number: number,
  edit: (sentence: number) => void,
): HTMLElement {
  const findings = view.result.findings.filter((one) => one.sentence === number && one.severity !== 'hint');
  const worst = worstOf(findings);
  const title = [
    `Sentence ${number + 1}, ${ENGINES[sentence.engine]}.`,
    ...findings.map(({ message }) => message),
  ].join('\n');
  const opener = { class: 'edit', id: `edit-${number}`, title, 'aria-label': `Edit: ${title}` };
  return h(
    block.kind === 'list' || block.kind === 'code' ? 'div' : 'span',
    { class: `prose ${worst ?? ''}`, title, 'data-number': number, 'data-engine': sentence.engine },
    ...shapeOf(
      block,
      sentence,
      (part) => piecesOf(sentence, view.result, findings, part),
      view.subject &&
        sentence.engine !== 'verbatim' &&
        onClick(h('button', opener, icon(worst ?? 'edit')), () => edit(number)),
    ),
  );
}

function whyEmpty({ subject, result }: View): string {
  if (subject?.number === 0)
    return 'This node gets no description: it only lends its name to others, or is bookkeeping. The arrows above lead to the subjects that do.';
  return result.descriptions[0]?.hidden.length
    ? 'Every fact is hidden.'
    : 'There is nothing to say beyond the name.';
}

export function textView(scene: Scene, edit: (sentence: number) => void): HTMLElement {
  const { result, stale, subject } = scene.view;
  const { blocks = [], sentences = [] } = result.descriptions[0] ?? {};
  const parts = blocks.flatMap((block, number) => {
    if (block.rows) return detailsView(scene, block.rows);
    const own = block.sentences.flatMap((i, at) => {
      const sentence = sentences[i];
      return sentence ? [at > 0 && ' ', sentenceView(scene, block, sentence, i, edit)] : [];
    });
    if (block.kind === 'quotation')
      return h(
        'blockquote',
        { 'data-block': number },
        ...own,
        ...(subject ? commentCheck(scene, block.sentences[0] ?? 0) : []),
      );
    const cards = stale.filter(({ sentence }) => block.sentences.includes(sentence));
    return [
      h(block.kind === 'paragraph' ? 'p' : 'div', { 'data-block': number }, ...own),
      ...cards.map((one) => staleCard(scene, one)),
    ];
  });
  return h(
    'section',
    { id: 'text', 'aria-label': 'Text' },
    ...(parts.length > 0 ? parts : [h('p', { class: 'muted' }, whyEmpty(scene.view))]),
  );
}
