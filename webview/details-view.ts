import type { DetailRow } from '../src/describe/result';
import { counted, fill, h, onClick } from './dom';
import { icon } from './icons';
import { foldable, type Scene } from './scene';
import { button } from './toolkit';

const VALUES_AT_FIRST = 12;
const MORE_VALUES = 200;

function valuesView(scene: Scene, { label, cells }: DetailRow): HTMLElement {
  const list = h('ul');
  const itemOf = ({ text, triples, code }: DetailRow['cells'][number]): HTMLElement => {
    const title = `Bring into the text: ${label} ${text}`;
    const bringIn = (): void => {
      scene.save({ include: triples });
      scene.announce(`Brought in ${label} ${text}.`);
      document.getElementById('fold-details')?.focus({ preventScroll: true });
    };
    return h(
      'li',
      {},
      h(code ? 'code' : 'span', { class: 'words', 'data-triples': triples.join(' ') }, text),
      scene.view.subject &&
        onClick(h('button', { class: 'edit bring-in', title, 'aria-label': title }, icon('merge')), bringIn),
    );
  };
  const show = (length: number): void => {
    const more = (): void => {
      show(length + MORE_VALUES);
      list.children[length]?.querySelector('button')?.focus();
    };
    fill(
      list,
      ...cells.slice(0, length).map(itemOf),
      cells.length > length &&
        h('li', {}, button(`Show more (${cells.length - length})`, 'more', { run: more })),
    );
  };
  show(VALUES_AT_FIRST);
  return list;
}

/** The values that exports list below the text. */
export function detailsView(scene: Scene, rows: readonly DetailRow[]): HTMLElement {
  const count = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  const lines = rows.map((row) =>
    h('tr', {}, h('th', { scope: 'row' }, row.label), h('td', {}, valuesView(scene, row))),
  );
  const summary = `${counted(count, 'more value')}, listed below the text`;
  const details = foldable('details', true, summary, h('table', {}, h('tbody', {}, ...lines)));
  details.id = 'details';
  return details;
}
