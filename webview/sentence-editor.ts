import type { PlacedDraft } from '../src/protocol/view';
import { fill, h } from './dom';
import { remark } from './labels';
import { factsOf, type Scene } from './scene';
import { sentenceForm } from './sentence-form';
import { decisions } from './stale-view';
import { button } from './toolkit';

type OpenDraft = PlacedDraft & { sentence: number };

/** Opens one sentence at a time below its paragraph. The extension keeps its draft until it is cancelled or stored. */
export class SentenceEditor {
  /** Holds the drafts that have no sentence in the text. */
  readonly homeless = h('div');
  private scene: Scene | undefined;
  private current: { draft: OpenDraft; element: HTMLElement; closing: AbortController } | undefined;

  /** For a text that has just been put on the page, and that reflects every change so far. */
  attach(scene: Scene): void {
    this.close();
    this.scene = scene;
    const { drafts } = scene.view;
    const placed = drafts.findLast((draft): draft is OpenDraft => draft.sentence !== undefined);
    if (placed) this.show(scene, placed);
    const others = drafts.filter((draft) => draft !== placed);
    fill(this.homeless, ...others.map((draft) => draft.text && this.homelessCard(scene, draft)));
    for (const { id, text } of others) if (!text) scene.keepDraft({ id });
  }

  open(sentence: number, draft: PlacedDraft = { id: crypto.randomUUID() }): boolean {
    const { scene, current } = this;
    const sentences = scene?.view.result.descriptions[0]?.sentences ?? [];
    const { engine } = sentences[sentence] ?? {};
    if (!scene || !engine || engine === 'verbatim') return false;
    const isOther = current?.draft.sentence !== sentence || draft.text !== undefined;
    const isBusy = current?.draft.text && current.draft.text !== sentences[current.draft.sentence]?.text;
    if (isOther && isBusy) {
      const message = 'Save or cancel this sentence before you open another.';
      if (!current.element.querySelector('.pending'))
        current.element.prepend(h('div', { class: 'pending', role: 'alert' }, remark('hint', message)));
    } else if (isOther) {
      if (current) scene.keepDraft({ id: current.draft.id });
      this.close();
      scene.keepDraft({ ...draft, sentence });
      this.show(scene, { ...draft, sentence });
    }
    const input = this.current?.element.querySelector('textarea');
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
    this.current?.element.scrollIntoView({ block: 'nearest' });
    return isOther && !isBusy;
  }

  private show(scene: Scene, draft: OpenDraft): void {
    const { view } = scene;
    const { id, sentence } = draft;
    const closing = new AbortController();
    const leave = (): void => {
      this.close();
      document.getElementById(`edit-${sentence}`)?.focus();
    };
    const element = sentenceForm(
      { ...scene, signal: AbortSignal.any([scene.signal, closing.signal]) },
      sentence,
      draft.text ?? view.result.descriptions[0]?.sentences[sentence]?.text ?? '',
      {
        typed: (typed) => {
          draft.text = typed;
          scene.keepDraft(draft);
        },
        save: (saved) => {
          scene.save({ facts: factsOf(view, sentence), text: saved }, id);
          scene.announce(saved === null ? 'The sentence is generated again.' : 'Saved.');
          leave();
        },
        cancel: () => {
          scene.keepDraft({ id });
          leave();
        },
      },
    );
    const words = document.querySelector(`.prose[data-number="${sentence}"]`);
    words?.classList.add('open');
    (words?.closest('[data-block]') ?? document.querySelector('#text')?.lastElementChild)?.after(element);
    this.current = { draft, element, closing };
  }

  private homelessCard(scene: Scene, draft: PlacedDraft): HTMLElement {
    const { id, text, sentence = draft.likely } = draft;
    const discard = (): void => {
      scene.keepDraft({ id });
      card.remove();
    };
    const resume =
      sentence === undefined
        ? []
        : [
            button('Continue here', 'resume-draft', {
              primary: true,
              run: () => this.open(sentence, draft) && card.remove(),
            }),
          ];
    const card = h(
      'div',
      { class: 'card homeless' },
      remark(
        'warning',
        draft.sentence === undefined
          ? 'You were typing this, but its triples have left the text.'
          : 'You were also typing this.',
      ),
      h('q', {}, text),
      decisions(scene.view, ...resume, button('Discard', 'discard-draft', { run: discard })),
    );
    return card;
  }

  private close(): void {
    this.current?.closing.abort();
    this.current?.element.remove();
    this.current = undefined;
    document.querySelector('.prose.open')?.classList.remove('open');
  }
}
