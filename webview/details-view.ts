import type { Cell, Row } from '../src/describe/result';
import { counted, fill, h } from './dom';
import { foldable, type Scene } from './scene';
import { button } from './toolkit';
import { valueTool, valueView } from './values';

const VALUES_AT_FIRST = 12;
const MORE_VALUES = 200;

function valuesView(scene: Scene, { label, cells }: Row): HTMLElement {
  const list = h('ul');
  const itemOf = (cell: Cell): HTMLElement =>
    h(
      'li',
      {},
      valueView(scene, cell),
      valueTool(scene, 'bring-in', label, cell, 'fold-details'),
      valueTool(scene, 'hide-detail', label, cell, 'fold-details'),
    );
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
export function detailsView(scene: Scene, rows: readonly Row[]): HTMLElement {
  const count = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  const lines = rows.map((row) =>
    h('tr', {}, h('th', { scope: 'row' }, row.label), h('td', {}, valuesView(scene, row))),
  );
  const summary = `${counted(count, 'more value')}, listed below the text`;
  const details = foldable('details', true, summary, h('table', {}, h('tbody', {}, ...lines)));
  details.id = 'details';
  return details;
}
