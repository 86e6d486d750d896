import type { Block } from '../src/describe/result';
import { fill, h } from './dom';
import { graphDrawing } from './graph-drawing';
import { foldable, type Scene } from './scene';
import { button } from './toolkit';

/** The drawing of one paragraph at a time. It follows what the author points at in the text and in the editor. */
export class GraphView {
  private readonly canvas = h('div');
  private readonly steps = h('div', { class: 'steps' });
  private scene: Scene | undefined;
  private blocks: Block[] = [];
  private at = 0;
  private width = 0;

  render(scene: Scene): HTMLElement | undefined {
    this.scene = scene;
    this.blocks =
      scene.view.result.descriptions[0]?.blocks.filter(
        ({ kind }) => kind === 'paragraph' || kind === 'list',
      ) ?? [];
    if (this.blocks.length === 0) return undefined;
    const resizing = new ResizeObserver(() => {
      if (this.canvas.clientWidth === 0 || this.canvas.clientWidth === this.width) return;
      this.width = this.canvas.clientWidth;
      requestAnimationFrame(() => this.show(this.at));
    });
    resizing.observe(this.canvas);
    scene.signal.addEventListener('abort', () => resizing.disconnect());
    this.show(Math.min(this.at, this.blocks.length - 1));
    const details = foldable('graph', true, h('h2', {}, 'Graph'), this.steps, this.canvas);
    details.id = 'graph';
    return details;
  }

  follow(triples: readonly number[]): void {
    const sentences = this.scene?.view.result.descriptions[0]?.sentences;
    const at = this.blocks.findIndex((block) =>
      block.sentences.some((i) => sentences?.[i]?.triples.includes(triples[0] ?? -1)),
    );
    if (at >= 0 && at !== this.at) this.show(at);
  }

  private show(at: number): void {
    const { scene, blocks } = this;
    const block = blocks[(this.at = at)];
    if (!scene || !block) return;
    const step = (label: string, name: 'previous' | 'next', to: number): HTMLElement =>
      button(label, `${name}-paragraph`, {
        icon: name,
        run: () => {
          this.show((to + blocks.length) % blocks.length);
          requestAnimationFrame(() =>
            this.steps.querySelector<HTMLElement>(`[data-action=${name}-paragraph]`)?.focus(),
          );
        },
      });
    const place = h('span', { class: 'muted' }, `Paragraph ${at + 1} of ${blocks.length}`);
    fill(
      this.steps,
      ...(blocks.length > 1
        ? [step('Previous paragraph', 'previous', at - 1), place, step('Next paragraph', 'next', at + 1)]
        : []),
    );
    if (this.width > 0) fill(this.canvas, graphDrawing(scene.view, block.sentences, this.width));
  }
}
