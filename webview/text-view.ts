import type { Finding, Result, Sentence } from '../src/describe/result';
import type { View } from '../src/protocol/view';
import { commentCheck } from './comment-check';
import { h, onClick } from './dom';
import { icon } from './icons';
import { ENGINES } from './labels';
import type { Scene } from './scene';
import { staleCard } from './stale-view';

/** A sentence cut wherever a span or a finding starts or ends, so that each piece knows what it stands for. */
function piecesOf(
  sentence: Sentence,
  result: Result,
  findings: readonly Finding[],
): (HTMLElement | string)[] {
  const stretches = [...sentence.spans, ...findings.flatMap(({ words }) => words ?? [])];
  const cuts = [
    ...new Set([0, sentence.text.length, ...stretches.flatMap(({ start, end }) => [start, end])]),
  ].sort((a, b) => a - b);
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

/** A sentence, and behind it the button that opens it. That button shows the worst of its findings. */
function sentenceView(
  { view }: Scene,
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
    'span',
    { class: `prose ${worst ?? ''}`, 'data-number': number, 'data-engine': sentence.engine },
    h('span', { class: 'said', title }, ...piecesOf(sentence, view.result, findings)),
    view.subject &&
      sentence.engine !== 'verbatim' &&
      onClick(h('button', opener, icon(worst ?? 'edit')), () => edit(number)),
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
    const own = block.sentences.flatMap((i, at) => {
      const sentence = sentences[i];
      return sentence ? [at > 0 && ' ', sentenceView(scene, sentence, i, edit)] : [];
    });
    if (block.kind === 'quotation')
      return h(
        'blockquote',
        { 'data-block': number },
        ...own,
        ...(subject ? commentCheck(scene, block.sentences[0] ?? 0) : []),
      );
    const cards = stale.filter(({ sentence }) => block.sentences.includes(sentence));
    return [h('p', { 'data-block': number }, ...own), ...cards.map((one) => staleCard(scene, one))];
  });
  return h(
    'section',
    { id: 'text', 'aria-label': 'Text' },
    ...(parts.length > 0 ? parts : [h('p', { class: 'muted' }, whyEmpty(scene.view))]),
  );
}
