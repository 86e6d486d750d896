import type { Flow, Lines, Run } from '../src/markup/flow';
import { h, type Child } from './dom';

/** The panel opens no address from the data, so a link only shows where it would lead. */
export function runView({ text, href, code, strong, emphasis }: Run): Child {
  const tags = [code && 'code', emphasis && 'em', strong && 'strong'];
  const words = tags.reduce<Child>((inner, tag) => (tag ? h(tag, {}, inner) : inner), text);
  return href ? h('span', { class: 'address', title: href }, words) : words;
}

/** A table that scrolls sideways where the panel is too narrow for it. */
export function wideTable(header: readonly HTMLElement[] | undefined, ...rows: HTMLElement[]): HTMLElement {
  return h(
    'div',
    { class: 'wide', tabindex: 0 },
    h('table', {}, header && h('thead', {}, h('tr', {}, ...header)), h('tbody', {}, ...rows)),
  );
}

export function flowView(flow: Flow): HTMLElement {
  const cell = (tag: 'th' | 'td', lines: Lines): HTMLElement =>
    h(tag, {}, ...lines.map((runs) => h('div', {}, ...runs.map(runView))));
  switch (flow.kind) {
    case 'paragraph':
      return h('p', {}, ...flow.runs.map(runView));
    case 'quotation':
      return h('blockquote', {}, ...flow.content.map(flowView));
    case 'code':
      return h('pre', { tabindex: 0 }, h('code', {}, flow.text));
    case 'list': {
      const items = flow.items.map((item) => h('li', {}, ...item.map(flowView)));
      return h(flow.start === undefined ? 'ul' : 'ol', { start: flow.start }, ...items);
    }
    case 'table':
      return wideTable(
        flow.header?.map((lines) => cell('th', lines)),
        ...flow.rows.map((row) => h('tr', {}, ...row.map((lines) => cell('td', lines)))),
      );
  }
}
