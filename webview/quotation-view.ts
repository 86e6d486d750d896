import type { Block } from '../src/describe/result';
import { paragraph } from '../src/markup/flow';
import { labelRun, underLabel } from '../src/markup/notes';
import { commentCheck } from './comment-check';
import { h } from './dom';
import { flowView } from './flow-view';
import type { Scene } from './scene';

/** One note, with the button that checks it at the end of its last paragraph. */
function noteView(scene: Scene, block: Block, label: string): HTMLElement[] {
  const { result, quotations, subject } = scene.view;
  const [number = 0] = block.sentences;
  const triples = result.descriptions[0]?.sentences[number]?.triples.join(' ');
  const parts = underLabel(label, [quotations[number] ?? []]).map(flowView);
  const note = h(
    'div',
    { class: 'prose', 'data-number': number, 'data-engine': 'verbatim' },
    h('div', { class: 'said words', 'data-triples': triples }, ...parts),
  );
  if (!subject) return [note];
  const [button, outcome] = commentCheck(scene, number);
  (parts.at(-1)?.localName === 'p' ? parts.at(-1) : note)?.append(button);
  return [note, outcome];
}

/** Quotations that share a label are a list under it. */
export function quotationView(scene: Scene, group: readonly [Block, ...Block[]]): HTMLElement {
  const [first, other] = group;
  const { label = '' } = first;
  if (!other) return h('blockquote', {}, ...noteView(scene, first, label));
  const items = group.map((block) => h('li', {}, ...noteView(scene, block, '')));
  return h('blockquote', {}, flowView(paragraph(labelRun(label, group.length))), h('ul', {}, ...items));
}
