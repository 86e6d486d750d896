import type { Checked } from '../src/protocol/questions';
import { counted, fill, h, onClick } from './dom';
import { ENGINES, factWords, objectionsView, remark } from './labels';
import { factsByTriple } from './plan-view';
import { answerInto, factsOf, openEntry, titleOf, type Scene } from './scene';
import { button } from './toolkit';

const TYPING_PAUSE_MS = 250;
/** As `LONGEST_SENTENCE`, which comes with a validator that the panel does not need. */
const LONGEST = 10_000;

export interface FormHost {
  typed(text: string): void;
  /** Null gives the sentence back to the engines. */
  save(text: string | null): void;
  cancel(): void;
}

/** The facts, under the name of each node that they are about, other than the title. */
function factRows({ view }: Scene, facts: readonly number[]): HTMLElement {
  const known = factsByTriple(view);
  let about = titleOf(view);
  const rows = facts.flatMap((number) => {
    const fact = known.get(number);
    if (!fact) return [];
    const { subject, predicate, object } = fact.words;
    const rename = (name: string, end: 'subject' | 'object'): HTMLElement =>
      button(`Set Name: ${name}`, 'name', { icon: 'name', run: () => openEntry(view, 'name', number, end) });
    const heading =
      subject !== about &&
      h(
        'li',
        { class: 'row' },
        h('span', { class: 'fact-words muted' }, subject),
        fact.subjectHasName && rename(subject, 'subject'),
      );
    about = subject;
    return [
      heading,
      h(
        'li',
        { class: 'row', 'data-triples': fact.triples.join(' ') },
        ...factWords({ words: fact.words }, subject),
        fact.objectHasName && rename(object, 'object'),
        fact.hasWording &&
          button(`Change Wording: ${predicate}`, 'wording', {
            icon: 'wording',
            run: () => openEntry(view, 'wording', number),
          }),
      ),
    ];
  });
  return h('ul', {}, ...rows);
}

function wordingsView(wordings: readonly Checked[], choose: (text: string) => void): HTMLElement {
  const rows = wordings.map(({ text, engine, objections }) => {
    const label = h('span', { class: 'muted' }, ENGINES[engine]);
    const option = h('button', { class: 'wording' }, h('span', { class: 'text' }, text), ' ', label);
    return h(
      'li',
      {},
      onClick(option, () => choose(text)),
      ...objectionsView(objections),
    );
  });
  return rows.length > 0 ? h('ul', {}, ...rows) : h('div', { class: 'muted' }, 'There is no other wording.');
}

/** Where one sentence is rewritten. The checker reads it at every pause. */
export function sentenceForm(scene: Scene, sentence: number, text: string, host: FormHost): HTMLElement {
  const { view, signal } = scene;
  const facts = factsOf(view, sentence);
  const [first = 0] = facts;
  const { engine = 'grammar', text: present } = view.result.descriptions[0]?.sentences[sentence] ?? {};
  const input = h(
    'textarea',
    { id: 'draft', rows: 3, maxlength: LONGEST, 'aria-describedby': 'verdict' },
    text,
  );
  const verdict = h('div', { id: 'verdict', role: 'status' });
  const save = (): void => void (input.value.trim() && host.save(input.value));
  const saveButton = button('Save', 'save', { primary: true, run: save });

  let checking = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const outcome = (objections: Checked['objections']): HTMLElement[] =>
    objections.length > 0
      ? objectionsView(objections)
      : [
          remark(
            'confirmed',
            `It says its ${facts.length === 1 ? 'fact' : counted(facts.length, 'fact')}, and the checker finds nothing else.`,
          ),
        ];
  const check = (): void => {
    const typed = input.value;
    // The engines' own sentence has been judged already.
    const known = view.result.findings.filter((one) => one.sentence === sentence && one.severity !== 'hint');
    if (typed.trim() && typed !== present)
      answerInto(
        verdict,
        { view, signal: AbortSignal.any([signal, checking.signal]) },
        { about: 'draft', sentence: first, text: typed },
        ({ objections }) => outcome(objections),
      );
    else
      fill(
        verdict,
        ...(typed.trim()
          ? outcome(known)
          : [remark('hint', 'To drop the sentence, hide its facts in the plan.')]),
      ).removeAttribute('aria-busy');
  };
  input.addEventListener('input', () => {
    host.typed(input.value);
    saveButton.toggleAttribute('disabled', !input.value.trim());
    verdict.setAttribute('aria-busy', 'true');
    checking.abort();
    checking = new AbortController();
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_PAUSE_MS);
  });
  check();

  const choose = (wording: string): void => {
    input.focus();
    input.select();
    // Unlike setting the value, this lets Ctrl+Z bring back what was typed.
    document.execCommand('insertText', false, wording);
  };
  const form = h(
    'div',
    { id: 'sentence-form', class: 'card', role: 'group', 'aria-labelledby': 'draft-label' },
    h(
      'label',
      { id: 'draft-label', for: 'draft', class: 'muted' },
      `Sentence ${sentence + 1}, ${ENGINES[engine]}`,
    ),
    input,
    verdict,
    h(
      'div',
      { class: 'actions' },
      saveButton,
      button('Cancel', 'cancel', { run: () => host.cancel() }),
      engine === 'author' && button('Use generated text', 'revert', { run: () => host.save(null) }),
    ),
    h('h2', {}, 'Other wordings'),
    answerInto(h('div', { id: 'wordings' }), scene, { about: 'wordings', sentence: first }, (wordings) => [
      wordingsView(wordings, choose),
    ]),
    h('h2', {}, 'Its facts'),
    factRows(scene, facts),
  );
  form.addEventListener('keydown', (event) => {
    const saves = event.key === 'Enter' && event.target === input;
    if (event.isComposing || (!saves && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (saves) save();
    else host.cancel();
  });
  return form;
}
