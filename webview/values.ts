// A value of a table or of the details, and the buttons beside it.
import type { Cell } from '../src/describe/result';
import { addressRun, withAddressesLinked } from '../src/markup/addresses';
import { h, onClick, type Child } from './dom';
import { runView } from './flow-view';
import { icon } from './icons';
import type { Scene } from './scene';

const TOOLS = {
  'bring-in': { picture: 'merge', action: 'Bring into the text', done: 'Brought in' },
  'hide-detail': { picture: 'hide', action: 'Hide', done: 'Hid' },
} as const;

/** A text with each address in its short form, and whole in a tooltip. */
export function withShortAddresses(text: string): Child[] {
  return withAddressesLinked(text, addressRun).map((run) =>
    run.href ? h('span', { class: 'address', title: run.href }, run.text) : run.text,
  );
}

export function valueView({ view }: Scene, { text, triples, code, prose }: Cell): HTMLElement {
  const attributes = triples.length > 0 ? { class: 'words', 'data-triples': triples.join(' ') } : {};
  const [, lines] = (prose && view.formattedCells.find(([own]) => own === text)) || [];
  if (lines)
    return h('span', attributes, ...lines.flatMap((runs, i) => [i > 0 && h('br'), ...runs.map(runView)]));
  const isCode = code && !/^https?:/.test(text);
  return isCode ? h('code', attributes, text) : h('span', attributes, ...withShortAddresses(text));
}

/** The value leaves its place, so the focus goes to the element whose id is `focus`. */
export function valueTool(
  scene: Scene,
  name: keyof typeof TOOLS,
  label: string,
  { text, triples }: Cell,
  focus: string,
): Child {
  const { picture, action, done } = TOOLS[name];
  const title = `${action}: ${label} ${text}`;
  if (!scene.view.subject || triples.length === 0) return undefined;
  return onClick(h('button', { class: `edit ${name}`, title, 'aria-label': title }, icon(picture)), () => {
    scene.save(name === 'bring-in' ? { include: triples } : { hideDetail: triples });
    scene.announce(`${done} ${label} ${text}.`);
    document.getElementById(focus)?.focus({ preventScroll: true });
  });
}
