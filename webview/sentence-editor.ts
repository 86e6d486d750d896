import { h } from './dom';
import { draftKey, dropDraft, keepDraft, sentenceOf } from './drafts';
import { memory, type Draft } from './host';
import { remark } from './labels';
import { factsOf, type Scene } from './scene';
import { sentenceForm } from './sentence-form';
import { button } from './toolkit';

/** Opens one sentence at a time below its paragraph. A draft is dropped only on Cancel, or once it is stored. */
export class SentenceEditor {
  private scene: Scene | undefined;
  private current: { sentence: number; element: HTMLElement; closing: AbortController } | undefined;
  /** The drafts that are on their way to the stored file, by the number of their change. */
  private readonly saving = new Map<number, { key: string; draft: Draft | undefined }>();

  failed(change: number): void {
    this.saving.delete(change);
  }

  /** For a text that has just been put on the page, and that reflects every change so far. */
  attach(scene: Scene): void {
    // The author may have opened the next sentence already.
    for (const { key, draft } of this.saving.values()) if (memory.drafts[key] === draft) dropDraft(key);
    this.saving.clear();
    this.close();
    this.scene = scene;
    const draft = memory.drafts[draftKey(scene.view)];
    const sentence = draft ? sentenceOf(scene.view, draft) : -1;
    if (draft && sentence >= 0) this.show(scene, sentence, draft.text);
    else if (draft?.text) this.showHomeless(scene, draft.text);
    else if (draft) dropDraft(draftKey(scene.view));
  }

  open(sentence: number): void {
    const { scene, current } = this;
    const sentences = scene?.view.result.descriptions[0]?.sentences ?? [];
    const { engine } = sentences[sentence] ?? {};
    if (!scene || !engine || engine === 'verbatim') return;
    const draft = memory.drafts[draftKey(scene.view)];
    if (
      current &&
      current.sentence !== sentence &&
      draft?.text &&
      draft.text !== sentences[current.sentence]?.text
    ) {
      const message = 'Save or cancel this sentence before you open another.';
      if (!current.element.querySelector('.pending'))
        current.element.prepend(h('div', { class: 'pending', role: 'alert' }, remark('hint', message)));
    } else if (current?.sentence !== sentence) {
      this.close();
      keepDraft(scene.view, sentence);
      this.show(scene, sentence);
    }
    const input = this.current?.element.querySelector('textarea');
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
    this.current?.element.scrollIntoView({ block: 'nearest' });
  }

  private show(scene: Scene, sentence: number, draft?: string): void {
    const { view } = scene;
    const text = draft ?? view.result.descriptions[0]?.sentences[sentence]?.text ?? '';
    const closing = new AbortController();
    const leave = (): void => {
      this.close();
      document.getElementById(`edit-${sentence}`)?.focus();
    };
    const element = sentenceForm(
      { ...scene, signal: AbortSignal.any([scene.signal, closing.signal]) },
      sentence,
      text,
      {
        typed: (typed) => keepDraft(view, sentence, typed),
        save: (saved) => {
          const key = draftKey(view);
          this.saving.set(scene.save({ facts: factsOf(view, sentence), text: saved }), {
            key,
            draft: memory.drafts[key],
          });
          scene.announce(saved === null ? 'The sentence is generated again.' : 'Saved.');
          leave();
        },
        cancel: () => {
          dropDraft(draftKey(view));
          leave();
        },
      },
    );
    const words = document.querySelector(`.prose[data-number="${sentence}"]`);
    words?.classList.add('open');
    (words?.closest('[data-block]') ?? document.querySelector('#text')?.lastElementChild)?.after(element);
    this.current = { sentence, element, closing };
  }

  private showHomeless({ view }: Scene, text: string): void {
    const discard = (): void => {
      dropDraft(draftKey(view));
      this.close();
    };
    const element = h(
      'div',
      { class: 'card' },
      remark('warning', 'You were typing this, but its triples have left the text.'),
      h('q', {}, text),
      h('div', { class: 'actions' }, button('Discard', 'discard-draft', { run: discard })),
    );
    document.querySelector('#text')?.append(element);
    this.current = { sentence: -1, element, closing: new AbortController() };
  }

  private close(): void {
    this.current?.closing.abort();
    this.current?.element.remove();
    this.current = undefined;
    document.querySelector('.prose.open')?.classList.remove('open');
  }
}
