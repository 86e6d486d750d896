import type { Result } from '../src/describe/result';
import { h } from './dom';
import { icon } from './icons';

const ORDER = ['error', 'warning', 'hint'];

/** A broken file can have thousands; the Problems view lists them all. */
const MOST_FINDINGS = 30;

function coverage({ triples }: Result): string {
  const covered = triples.filter(({ status }) => status !== 'left-out').length;
  return `${covered} of ${triples.length} ${triples.length === 1 ? 'triple' : 'triples'} said or shown`;
}

export function findingsView(result: Result): HTMLElement {
  const sorted = [...result.findings.entries()].sort(
    ([, a], [, b]) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity),
  );
  const items = sorted.slice(0, MOST_FINDINGS).map(([number, { severity, message, range, triples }]) => {
    const attributes = {
      class: 'finding',
      'data-finding': number,
      'data-triples': triples.join(' '),
      'aria-label': `${severity}, line ${range.line}: ${message}`,
    };
    return h(
      'li',
      {},
      h(
        'button',
        attributes,
        icon(severity),
        h('span', {}, message, ' ', h('span', { class: 'muted' }, `Line ${range.line}`)),
      ),
    );
  });
  return h(
    'section',
    { id: 'findings', 'aria-label': 'Coverage and warnings' },
    result.triples.length > 0 && h('p', { class: 'muted' }, coverage(result)),
    items.length > 0 && h('ul', {}, ...items),
    sorted.length > items.length &&
      h('p', { class: 'muted' }, `The Problems view has ${sorted.length - items.length} more.`),
  );
}
