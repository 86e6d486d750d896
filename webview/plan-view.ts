import type { ResultFact, WordedFact } from '../src/describe/result';
import type { FactTerms, View } from '../src/protocol/view';
import { h } from './dom';
import { icon } from './icons';
import { ENGINES, factWords } from './labels';
import type { Plan } from './plan';
import { button } from './toolkit';

const KEYS =
  'Drag to reorder. Keys: Alt+↑ and Alt+↓ move, S splits, M merges, H hides, D moves to the details, E edits the sentence, W changes the wording, N sets the name, Enter shows the source.';

type AnyFact = WordedFact & Partial<ResultFact & FactTerms>;

export function factsByTriple({ result, terms }: View): Map<number, AnyFact> {
  const facts: AnyFact[] = [
    ...result.facts.map((fact, i) => ({ ...fact, ...terms[i] })),
    ...(result.descriptions[0]?.hidden ?? []),
  ];
  return new Map(facts.map((fact) => [fact.triples[0] ?? -1, fact]));
}

/** The plan as triples grouped by sentence. Rows take the focus one at a time, as in a tree. */
export function planView(view: View, plan: Plan): HTMLElement {
  const { subject, result } = view;
  const [facts, title] = [factsByTriple(view), subject ? (result.descriptions[0]?.title ?? '') : ''];
  // For the pointer only: its row has a key for the same action.
  const tool = (
    label: string,
    name: 'split' | 'merge' | 'hide' | 'details' | 'edit' | 'wording' | 'name',
  ): HTMLElement | undefined =>
    subject && h('span', { class: 'tool', 'data-action': name, title: label }, icon(name));

  // A row that was just changed has no text yet, and so no engine.
  const engines = new Map(
    result.descriptions[0]?.sentences.map(({ facts: own, engine }) => [
      own.map((i) => result.facts[i]?.triples[0]).join(),
      engine,
    ]),
  );

  const sentences = plan.rows.map((row, sentence) => {
    const items = row.facts.map((number) => {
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
        fact?.hasWording && tool('Change Wording (W)', 'wording'),
        fact?.objectHasName && tool('Set Name (N)', 'name'),
        plan.split(number) && tool('Start a new sentence here (S)', 'split'),
        tool('Move to the details (D)', 'details'),
        tool('Hide (H)', 'hide'),
      );
      return h('li', attributes, subject && icon('grip'), ...(fact ? factWords(fact, title) : []), tools);
    });
    const name = `${plan.isQuoted(row.facts) ? 'Quotation' : 'Sentence'} ${sentence + 1}`;
    const tools = h(
      'span',
      { class: 'tools', 'aria-hidden': 'true' },
      !plan.isQuoted(row.facts) && tool('Edit the sentence (E)', 'edit'),
      plan.merge(sentence) && tool('Merge with the sentence above (M)', 'merge'),
    );
    const engine = engines.get(row.facts.join());
    const by = engine && engine !== 'verbatim' ? ENGINES[engine] : undefined;
    const startsParagraph = sentence > 0 && row.passage !== plan.rows[sentence - 1]?.passage;
    return h(
      'li',
      {
        class: startsParagraph ? 'sentence new-paragraph' : 'sentence',
        role: 'treeitem',
        tabindex: -1,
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
        h('span', { class: 'fact-words' }, name, by && ' · ', by && h('span', { class: 'engine' }, by)),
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
    subject &&
      sentences.length > 0 &&
      h('p', { id: 'to-details', class: 'muted' }, 'Drop a fact here to list it in the details.'),
    hidden.length > 0 && h('h2', {}, 'Hidden'),
    hidden.length > 0 && h('ul', { id: 'hidden' }, ...hidden),
    subject && sentences.length > 0 && h('p', { id: 'keys', class: 'muted' }, KEYS),
  );
}
