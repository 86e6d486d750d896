// The author's sentences that the data has moved away from.
import type { View } from '../src/protocol/view';
import { counted, h } from './dom';
import { remark } from './labels';
import { factsOf, type Scene } from './scene';
import { button } from './toolkit';

/** Buttons that give up an author's words, or a note in their place while a syntax error may be the only cause. */
export function decisions({ hasSyntaxErrors, isWithheld }: View, ...buttons: HTMLElement[]): HTMLElement {
  return hasSyntaxErrors || isWithheld
    ? h(
        'div',
        { class: 'muted' },
        `${isWithheld ? 'An unreadable file' : 'A syntax error'} may be the cause. Mend that first.`,
      )
    : h('div', { class: 'actions' }, ...buttons);
}

export function staleCard(scene: Scene, { sentence, changes, updated }: View['stale'][number]): HTMLElement {
  const { view } = scene;
  const settle = (text: string | null, message: string) => (): void => {
    scene.save({ facts: factsOf(view, sentence), text });
    scene.announce(message);
  };
  const rows = changes.map(({ predicate, from, to }) =>
    h(
      'li',
      {},
      h('span', { class: 'predicate' }, predicate),
      from ? ' was ' : ' is now also ',
      from && h('del', {}, from),
      from && (to ? ', is now ' : ', which is gone'),
      to && h('ins', {}, to),
    ),
  );
  const own = view.result.descriptions[0]?.sentences[sentence]?.text ?? '';
  return h(
    'div',
    { class: 'card stale', role: 'group', 'aria-label': `Sentence ${sentence + 1} is stale` },
    remark('warning', 'The data changed after you wrote this sentence.'),
    h('ul', {}, ...rows),
    updated && h('div', {}, h('span', { class: 'muted' }, 'Updated: '), updated),
    decisions(
      view,
      updated
        ? button('Update', 'update', { primary: true, run: settle(updated, 'Updated.') })
        : button('Replace with generated text', 'update', { primary: true, run: settle(null, 'Replaced.') }),
      button('Keep as it is', 'keep', { run: settle(own, 'Kept.') }),
    ),
  );
}

export function orphansView(scene: Scene): HTMLElement | undefined {
  const { orphans, subject } = scene.view;
  const cards = orphans.map(({ text, facts }) => {
    const discard = (): void => {
      scene.save({ discard: text });
      scene.announce('Discarded. Undo brings it back.');
    };
    return h(
      'li',
      { class: 'card orphan' },
      remark(
        'warning',
        'The triples of this sentence are gone. It is kept, and returns to the text if they do.',
      ),
      h('q', {}, text),
      h('ul', { class: 'muted' }, ...facts.map((fact) => h('li', {}, fact))),
      subject && decisions(scene.view, button('Discard', 'discard', { run: discard })),
    );
  });
  return cards.length > 0
    ? h('ul', { id: 'orphans', 'aria-label': 'Your sentences without triples' }, ...cards)
    : undefined;
}

export function offersView(scene: Scene): HTMLElement | undefined {
  const { offers, result } = scene.view;
  const title = result.descriptions[0]?.title ?? 'this subject';
  const cards = offers.map(({ id, name, sentences, hidden, hasPlan }) => {
    const parts = [
      sentences.length > 0 && counted(sentences.length, 'sentence'),
      hasPlan && 'a plan',
      hidden > 0 && counted(hidden, 'hidden fact'),
    ].filter((part) => part !== false);
    const work = new Intl.ListFormat('en').format(parts) || 'changes';
    const answer = (accept: boolean) => (): void => {
      scene.save({ offer: id, accept });
      scene.announce(accept ? 'Attached.' : 'Discarded. Undo brings it back.');
    };
    return h(
      'li',
      { class: 'card offer' },
      remark(
        'warning',
        `You have ${work} for ${name}, which is no longer in the data. Is this the same subject?`,
      ),
      ...sentences.map((text) => h('q', {}, text)),
      decisions(
        scene.view,
        button(`Attach to ${title}`, 'attach', { primary: true, run: answer(true) }),
        button('Discard that work', 'discard', { run: answer(false) }),
      ),
    );
  });
  return cards.length > 0
    ? h('ul', { id: 'offers', 'aria-label': 'Your work on subjects that are gone' }, ...cards)
    : undefined;
}
