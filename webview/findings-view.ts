import type { Finding, Result } from '../src/describe/result';
import { counted, h } from './dom';
import { send } from './host';
import { icon } from './icons';
import { foldable } from './scene';
import { button } from './toolkit';

/** A broken file can have thousands; the Problems view lists them all. */
const MOST_FINDINGS = 30;
/** More would push the plan out of sight. */
const MOST_UNFOLDED_HINTS = 3;

function fixFor({ code, range: at }: Finding): HTMLElement | false {
  if (code === 'no-label')
    return button('Set Name…', 'fix', { run: () => send({ kind: 'entry', field: 'names', at }) });
  return (
    code === 'guessed-phrase' &&
    button('Change Wording…', 'fix', { run: () => send({ kind: 'entry', field: 'phrases', at }) })
  );
}

function listOf(findings: readonly [number, Finding][]): HTMLElement {
  const items = findings.slice(0, MOST_FINDINGS).map(([number, finding]) => {
    const { severity, message, range, triples } = finding;
    const attributes = {
      class: 'finding',
      'data-finding': number,
      'data-triples': triples.join(' '),
      'aria-label': `${severity}: ${message} Line ${range.line}`,
    };
    const text = h('span', {}, message, ' ', h('span', { class: 'muted' }, `Line ${range.line}`));
    return h('li', {}, h('button', attributes, icon(severity), text), fixFor(finding));
  });
  const more = findings.length - items.length;
  return h(
    'ul',
    {},
    ...items,
    more > 0 && h('li', { class: 'muted' }, `And ${more} more, which are marked in the editor.`),
  );
}

export function findingsView({ findings }: Result): HTMLElement {
  // A stale or orphaned sentence has a card of its own.
  const listed = [...findings.entries()].filter(([, { code }]) => code !== 'stale-text');
  const of = (level: Finding['severity']): [number, Finding][] =>
    listed.filter(([, { severity }]) => severity === level);
  const [serious, hints] = [[...of('error'), ...of('warning')], of('hint')];
  return h(
    'section',
    { id: 'findings', 'aria-label': 'Findings' },
    serious.length > 0 && listOf(serious),
    hints.length > MOST_UNFOLDED_HINTS
      ? foldable('hints', false, `${counted(hints.length, 'hint')} on wordings and names`, listOf(hints))
      : hints.length > 0 && listOf(hints),
  );
}
