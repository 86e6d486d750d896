import type { ResultFact, WordedFact } from '../src/describe/result';
import type { View } from '../src/protocol/view';
import { h } from './dom';
import { icon } from './icons';
import type { Plan } from './plan';
import { button } from './toolkit';

const KEYS =
  'Drag to reorder. Keys: Alt+↑ and Alt+↓ move, S splits, M merges, H hides, Enter shows the source.';

type AnyFact = WordedFact & Partial<ResultFact>;

export function factsByTriple({ result }: View): Map<number, AnyFact> {
  const facts: AnyFact[] = [...result.facts, ...(result.descriptions[0]?.hidden ?? [])];
  return new Map(facts.map((fact) => [fact.triples[0] ?? -1, fact]));
}

function factWords({ words, verdict = 'confirmed' }: AnyFact, title: string): HTMLElement[] {
  return [
    h(
      'span',
      { class: 'fact-words' },
      // The description's own subject goes without saying.
      words.subject !== title && h('span', {}, words.subject, ' '),
      h('span', { class: 'predicate' }, words.predicate),
      ' ',
      h('span', {}, words.object),
    ),
    ...(verdict === 'confirmed'
      ? []
      : [
          h(
            'span',
            { class: 'verdict', title: verdict, role: 'img', 'aria-label': verdict },
            icon('warning'),
          ),
        ]),
  ];
}

/** The plan as triples grouped by sentence. Rows take the focus one at a time, as in a tree. */
export function planView(view: View, plan: Plan): HTMLElement {
  const { subject, result } = view;
  const [facts, title] = [factsByTriple(view), subject ? (result.descriptions[0]?.title ?? '') : ''];
  const tool = (label: string, name: 'split' | 'merge' | 'hide'): HTMLElement | undefined =>
    subject && button(label, name, { icon: name, unfocusable: true });

  const sentences = plan.rows.map((row, sentence) => {
    const items = row.facts.map((number, at) => {
      const fact = facts.get(number);
      const attributes = {
        class: 'row fact',
        role: 'treeitem',
        tabindex: -1,
        'data-fact': number,
        'data-triples': fact?.triples.join(' '),
      };
      const tools = h(
        'span',
        { class: 'tools', 'aria-hidden': 'true' },
        at > 0 && tool('Start a new sentence here (S)', 'split'),
        tool('Hide (H)', 'hide'),
      );
      return h('li', attributes, subject && icon('grip'), ...(fact ? factWords(fact, title) : []), tools);
    });
    const name = `${plan.isQuoted(row.facts) ? 'Quotation' : 'Sentence'} ${sentence + 1}`;
    const tools = h(
      'span',
      { class: 'tools', 'aria-hidden': 'true' },
      plan.merge(sentence) && tool('Merge with the sentence above (M)', 'merge'),
    );
    const startsParagraph = sentence > 0 && row.passage !== plan.rows[sentence - 1]?.passage;
    return h(
      'li',
      {
        class: startsParagraph ? 'sentence new-paragraph' : 'sentence',
        role: 'treeitem',
        tabindex: -1,
        'aria-label': name,
        'aria-expanded': 'true',
        'data-sentence': sentence,
      },
      h(
        'div',
        {
          class: 'row head',
          'data-triples': row.facts.flatMap((number) => facts.get(number)?.triples ?? []).join(' '),
        },
        subject && icon('grip'),
        h('span', { class: 'fact-words' }, name),
        tools,
      ),
      h('ul', { role: 'group' }, ...items),
    );
  });

  const hidden = plan.hidden
    .flatMap((number) => facts.get(number) ?? [])
    .map((fact) =>
      h(
        'li',
        { class: 'row', 'data-hidden': fact.triples[0], 'data-triples': fact.triples.join(' ') },
        ...factWords(fact, title),
        button('Bring back', 'bring-back'),
      ),
    );
  const tools = subject && [
    button('Undo (Ctrl+Z)', 'undo', { icon: 'undo', disabled: !subject.canUndo }),
    button('Redo (Ctrl+Y)', 'redo', { icon: 'redo', disabled: !subject.canRedo }),
    button('Reset order', 'reset', { disabled: result.descriptions[0]?.plannedBy !== 'author' }),
  ];
  return h(
    'section',
    { id: 'plan', class: subject && 'editable', 'aria-labelledby': 'plan-title' },
    h('header', {}, h('h2', { id: 'plan-title' }, 'Plan'), ...(tools ?? [])),
    sentences.length > 0 &&
      h(
        'ul',
        {
          id: 'sentences',
          role: 'tree',
          'aria-labelledby': 'plan-title',
          'aria-describedby': subject && 'keys',
        },
        ...sentences,
      ),
    hidden.length > 0 && h('h2', {}, 'Hidden'),
    hidden.length > 0 && h('ul', { id: 'hidden' }, ...hidden),
    subject && h('p', { id: 'keys', class: 'muted' }, KEYS),
  );
}
