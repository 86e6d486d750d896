import type { Reason } from '../src/describe/result';
import type { Answers } from '../src/protocol/questions';
import { REASONS } from '../src/protocol/reasons';
import { counted, fill, h } from './dom';
import { factWords } from './labels';
import { answerInto, foldable, titleOf, type Scene } from './scene';
import { button } from './toolkit';

type Rows = Answers['left-out'];

/** A Wikidata item leaves out thousands. */
const ROWS_AT_ONCE = 40;

/** "41 of 44 triples said", which opens the rest. It outlives a view, so that the list keeps its place. */
export class Coverage {
  private readonly list = h('div', { id: 'left-out' });
  private search = '';
  private readonly lengths = new Map<Reason, number>();

  constructor(private readonly edit: (sentence: number) => void) {}

  render(scene: Scene): HTMLElement {
    const { triples } = scene.view.result;
    const covered = triples.filter(({ status }) => status !== 'left-out').length;
    const line = `${covered.toLocaleString('en')} of ${counted(triples.length, 'triple')} said or shown`;
    if (covered === triples.length) return h('div', { id: 'coverage', class: 'muted' }, line);
    const details = foldable('left-out', false, line, this.list);
    let asked = false;
    const load = (): void => {
      if (details.open && !asked)
        answerInto(this.list, scene, { about: 'left-out' }, (rows) => this.listOf(scene, rows));
      asked ||= details.open;
    };
    details.addEventListener('toggle', load);
    load();
    details.id = 'coverage';
    return details;
  }

  private listOf(scene: Scene, rows: Rows): (HTMLElement | false)[] {
    const groups = h('div');
    const show = (): void => {
      const wanted = this.search.trim().toLowerCase();
      const found = rows.filter(({ words }) =>
        `${words.predicate} ${words.object}`.toLowerCase().includes(wanted),
      );
      const reasons = (Object.keys(REASONS) as Reason[]).filter((reason) =>
        found.some((row) => row.reason === reason),
      );
      const isOpen = wanted !== '' || rows.length <= ROWS_AT_ONCE;
      fill(
        groups,
        ...reasons.map((reason) =>
          this.groupOf(
            scene,
            reason,
            found.filter((row) => row.reason === reason),
            isOpen,
          ),
        ),
        reasons.length === 0 && h('div', { class: 'muted' }, 'Nothing that is left out has these words.'),
      );
    };
    const label = 'Search what is left out';
    const input = h('input', { type: 'search', placeholder: label, 'aria-label': label, value: this.search });
    input.addEventListener('input', () => {
      this.search = input.value;
      show();
    });
    show();
    return [(rows.length > ROWS_AT_ONCE || this.search !== '') && input, groups];
  }

  private groupOf(scene: Scene, reason: Reason, rows: Rows, isOpen: boolean): HTMLElement {
    const list = h('ul', { 'data-reason': reason });
    const show = (): void => {
      const length = this.lengths.get(reason) ?? ROWS_AT_ONCE;
      const more = (): void => {
        this.lengths.set(reason, length + 5 * ROWS_AT_ONCE);
        show();
        list.children[length]?.querySelector<HTMLElement>('[data-action]')?.focus();
      };
      fill(
        list,
        ...rows.slice(0, length).map((row) => this.rowOf(scene, row)),
        rows.length > length &&
          h('li', { class: 'actions' }, button(`Show more (${rows.length - length})`, 'more', { run: more })),
      );
    };
    show();
    const summary = `${counted(rows.flatMap(({ triples }) => triples).length, 'triple')} left out: ${REASONS[reason]}`;
    return isOpen
      ? h('details', { open: true }, h('summary', {}, summary), list)
      : foldable(reason, false, summary, list);
  }

  private rowOf(scene: Scene, { triples, words, reason }: Rows[number]): HTMLElement {
    const { subject, result } = scene.view;
    const bringIn = (): void => {
      scene.save({ include: triples });
      scene.announce(`Brought in ${words.predicate} ${words.object}.`);
      document.getElementById('fold-left-out')?.focus({ preventScroll: true });
    };
    const edit = (): void =>
      this.edit(
        result.descriptions[0]?.sentences.findIndex((sentence) =>
          sentence.triples.includes(triples[0] ?? -1),
        ) ?? -1,
      );
    return h(
      'li',
      { class: 'row', 'data-triples': triples.join(' ') },
      ...factWords({ words }, titleOf(scene.view)),
      subject &&
        (reason === 'omitted'
          ? button('Edit sentence', 'mend', { run: edit })
          : button('Bring in', 'bring-in', { run: bringIn })),
    );
  }
}
