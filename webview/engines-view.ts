import type { Checked } from '../src/protocol/questions';
import { h } from './dom';
import { objectionsView } from './labels';
import { answerInto, factsOf, type Scene } from './scene';
import { button } from './toolkit';

function cell(scene: Scene, sentence: number, engine: string, checked: Checked | undefined): HTMLElement {
  const { view } = scene;
  const name = h('div', { class: 'muted name' }, engine);
  if (!checked) return h('div', { class: 'muted' }, name, 'Only the grammar can word these facts.');
  const { text, objections } = checked;
  const use = (): void => {
    scene.save({ facts: factsOf(view, sentence), text });
    scene.announce(`Sentence ${sentence + 1} is now as ${engine} has it.`);
  };
  const isUsed = view.result.descriptions[0]?.sentences[sentence]?.text === text;
  return h(
    'div',
    { 'data-engine': checked.engine },
    name,
    h('div', { class: 'text' }, text),
    ...objectionsView(objections),
    isUsed
      ? h('div', { class: 'muted' }, 'In the text')
      : view.subject && h('div', { class: 'actions' }, button('Use this', 'use', { run: use })),
  );
}

/** The grammar's and the model's sentences for the same plan. `element` keeps the last ones until they come. */
export function enginesView(scene: Scene, element: HTMLElement): HTMLElement {
  return answerInto(element, scene, { about: 'engines' }, (rows) => [
    ...rows.map(({ sentence, grammar, model }) =>
      h(
        'div',
        { class: 'pair', role: 'group', 'aria-label': `Sentence ${sentence + 1}` },
        cell(scene, sentence, 'Grammar', grammar),
        cell(scene, sentence, 'DualEnc', model),
      ),
    ),
    rows.length === 0 && h('div', { class: 'muted' }, 'No sentence here is written by an engine.'),
  ]);
}
