import type { Cell, Row } from '../src/describe/result';
import type { PlanChange } from '../src/protocol/view';
import { counted, fill, h, onClick } from './dom';
import { icon, type IconName } from './icons';
import { foldable, type Scene } from './scene';
import { button } from './toolkit';

const VALUES_AT_FIRST = 12;
const MORE_VALUES = 200;

function valuesView(scene: Scene, { label, cells }: Row): HTMLElement {
  const list = h('ul');
  const itemOf = ({ text, triples, code }: Cell): HTMLElement => {
    const tool = (
      name: string,
      picture: IconName,
      action: string,
      done: string,
      change: PlanChange,
    ): HTMLElement => {
      const title = `${action}: ${label} ${text}`;
      return onClick(
        h('button', { class: `edit ${name}`, title, 'aria-label': title }, icon(picture)),
        () => {
          scene.save(change);
          scene.announce(`${done} ${label} ${text}.`);
          document.getElementById('fold-details')?.focus({ preventScroll: true });
        },
      );
    };
    return h(
      'li',
      {},
      h(code ? 'code' : 'span', { class: 'words', 'data-triples': triples.join(' ') }, text),
      scene.view.subject &&
        tool('bring-in', 'merge', 'Bring into the text', 'Brought in', { include: triples }),
      scene.view.subject && tool('hide-detail', 'hide', 'Hide', 'Hid', { hideDetail: triples }),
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
