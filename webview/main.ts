// The panel: it renders a view and sends intents.
import type { Intent, ToPanel } from '../src/protocol/panel';
import type { PlanChange, View } from '../src/protocol/view';
import { around, h } from './dom';
import { enableDragging } from './dragging';
import { findingsView } from './findings-view';
import { enablePointing, light, triplesOf } from './highlights';
import { PlanEditor } from './plan-editor';
import { textView } from './text-view';
import { button, divider, spinner } from './toolkit';

const api = acquireVsCodeApi();
const send = (intent: Intent): void => api.postMessage(intent);

const page = h('main', {}, spinner());
const announcer = h('div', { id: 'announcer', role: 'status', 'aria-live': 'polite' });
document.body.append(page, announcer);

let editor: PlanEditor | undefined;
let shownSubject: string | undefined;
/** The number of the last plan change sent. A view from before it would take the change back on the screen. */
let changes = 0;

function headerView({ result, subject }: View): HTMLElement {
  const steps = subject && [
    button('Previous subject', 'previous', { icon: 'previous', disabled: !subject.previous }),
    h('span', { class: 'muted count' }, `${subject.number} of ${subject.of}`),
    button('Next subject', 'next', { icon: 'next', disabled: !subject.next }),
    button('Export…', 'export'),
  ];
  return h(
    'header',
    {},
    h('h1', {}, subject ? result.descriptions[0]?.title : 'Selection'),
    ...(steps ?? []),
  );
}

function show(view: View): void {
  const { uri, version, subject, result } = view;
  const [focus, action] = [editor?.focus, around(document.activeElement, '[data-action]')?.dataset.action];
  const save = (change: PlanChange): void => {
    document.querySelector('#text')?.setAttribute('aria-busy', 'true');
    send({ kind: 'plan', id: ++changes, uri, version, subject: subject?.key ?? '', change });
  };
  editor =
    result.descriptions.length > 0
      ? new PlanEditor(view, { save, announce: (message) => (announcer.textContent = message) })
      : undefined;
  if (editor)
    page.replaceChildren(headerView(view), textView(result), findingsView(result), divider(), editor.element);
  else
    page.replaceChildren(
      h('p', { class: 'notice' }, 'There are no triples here to describe.'),
      findingsView(result),
    );

  if (subject?.key !== shownSubject) scrollTo(0, 0);
  shownSubject = subject?.key;
  // The focus stays where it was, but is never taken from the editor.
  const control = action
    ? page.querySelector<HTMLElement>(`[data-action="${action}"]:not([disabled], [tabindex])`)
    : null;
  editor?.setFocus(focus, document.hasFocus() && !control && (focus !== undefined || action !== undefined));
  if (document.hasFocus()) requestAnimationFrame(() => control?.focus());
}

function activate(target: EventTarget | null): void {
  const control = around(target, '[data-action]');
  const action = control?.dataset.action;
  const finding = around(target, '[data-finding]')?.dataset.finding;
  const [triple] = around(target, '.head') ? [] : triplesOf(target);
  if (control?.hasAttribute('disabled')) return;
  if (action === 'previous' || action === 'next') send({ kind: 'step', to: action });
  else if (action === 'export') send({ kind: 'export' });
  else if (action) editor?.perform(action, target);
  else if (finding) send({ kind: 'reveal-finding', finding: Number(finding) });
  else if (triple !== undefined) send({ kind: 'reveal', triple });
}

addEventListener('message', ({ data: message }: MessageEvent<ToPanel>) => {
  if (message.kind === 'light') light(message.triples);
  else if (message.kind === 'view' && message.handled >= changes) show(message.view);
  else if (message.kind === 'notice') {
    editor = undefined;
    page.replaceChildren(
      h('p', { class: 'notice', role: message.isError ? 'alert' : undefined }, message.text),
    );
  }
});

document.addEventListener('click', ({ target }) => {
  // Selecting words to copy them is no wish to leave the panel.
  if (around(target, '[data-action]') || getSelection()?.isCollapsed !== false) activate(target);
});
document.addEventListener('keydown', (event) => {
  const reveals = event.key === 'Enter' && around(event.target, '.fact');
  if (reveals) activate(event.target);
  if (!reveals && !editor?.onKey(event)) return;
  // Or VS Code would act on the key too.
  event.preventDefault();
  event.stopPropagation();
});
enablePointing((triples) => send({ kind: 'point', triples }));
enableDragging({
  factsOf: (row) => editor?.factsOf(row) ?? [],
  allows: (facts, spot) => editor?.allows(facts, spot) ?? false,
  drop: (facts, spot, row) => editor?.drop(facts, spot, row),
});
send({ kind: 'ready' });
