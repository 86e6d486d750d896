import type { Block, Row } from '../src/describe/result';
import { isNumeric } from '../src/markup/flow';
import { fill, h } from './dom';
import { wideTable } from './flow-view';
import type { Scene } from './scene';
import { button } from './toolkit';
import { valueTool, valueView, withShortAddresses } from './values';

const ROWS_AT_FIRST = 25;
const MORE_ROWS = 200;

export function tableView(scene: Scene, block: Block): HTMLElement {
  const { rows = [], columns = [], labelColumn } = block;
  const id = `table-${scene.view.result.descriptions[0]?.blocks.indexOf(block)}`;
  const classes = columns.map(
    (_, i) => isNumeric(rows.map(({ cells }) => [[{ text: cells[i]?.text ?? '' }]])) && 'number',
  );
  // A row without a subject is made of constraints, which no one cell stands for.
  const rowView = ({ label, subject, cells }: Row): HTMLElement =>
    h(
      'tr',
      {},
      labelColumn && h('td', {}, ...withShortAddresses(label)),
      ...cells.map((cell, i) =>
        h(
          'td',
          { class: classes[i] },
          ...(cell.parts ?? [cell]).map((one) =>
            h(
              'div',
              {},
              valueView(scene, one),
              subject && valueTool(scene, 'hide-detail', columns[i] ?? '', one, id),
            ),
          ),
        ),
      ),
    );
  const header = [
    ...(labelColumn ? [h('th', { scope: 'col' }, labelColumn)] : []),
    ...columns.map((column, i) => h('th', { scope: 'col', class: classes[i] }, column)),
  ];
  const element = h('div', { id, tabindex: -1 });
  const show = (length: number): HTMLElement => {
    const more = (): void =>
      show(length + MORE_ROWS)
        .querySelector<HTMLElement>('.wide')
        ?.focus({ preventScroll: true });
    return fill(
      element,
      wideTable(header, ...rows.slice(0, length).map(rowView)),
      rows.length > length && button(`Show more (${rows.length - length})`, 'more', { run: more }),
    );
  };
  return show(ROWS_AT_FIRST);
}
