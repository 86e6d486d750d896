import type { Severity } from '../src/describe/result';
import type { Answers, Progress, SubjectRow } from '../src/protocol/questions';
import type { View } from '../src/protocol/view';
import { counted, fill, h, onClick } from './dom';
import { ask, memory, remember, send, setOpen } from './host';
import { icon } from './icons';
import { remark } from './labels';
import { button, checkbox } from './toolkit';

const ROW_HEIGHT = 22;
const ROWS_IN_SIGHT = 10;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -ROWS_IN_SIGHT,
  PageDown: ROWS_IN_SIGHT,
};

/** The worst first, each with the words for the filter that goes down to it. */
const LEVELS: Record<Severity, string> = {
  error: 'Errors only',
  warning: 'Errors and warnings',
  hint: 'Any severity',
};

function rankOf(severity: Severity): number {
  return Object.keys(LEVELS).indexOf(severity);
}

interface Row extends SubjectRow {
  number: number;
  /** What a search is held against. */
  folded: string;
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The file's subjects. Only the rows in sight exist, so its speed does not depend on their number. */
export class SubjectList {
  readonly element = h('section', { id: 'subjects', 'aria-label': 'Subjects', hidden: true });
  private readonly input = h('input', {
    id: 'subject-search',
    type: 'search',
    role: 'combobox',
    placeholder: 'Search subjects',
    'aria-label': 'Search subjects',
    'aria-controls': 'subject-rows',
    'aria-expanded': 'true',
    value: memory.search,
  });
  private readonly filter = h('div', { class: 'actions' });
  private readonly level = h(
    'select',
    { id: 'severity', 'aria-label': 'Severity of the findings' },
    ...Object.entries(LEVELS).map(([value, label]) =>
      h('option', { value, selected: value === memory.severity }, label),
    ),
  );
  private readonly status = h('div', { id: 'subject-status' });
  private readonly box = h('div', { id: 'subject-rows', role: 'listbox', 'aria-label': 'Subjects' });
  private view: View | undefined;
  private rows: Row[] = [];
  private findings: Map<number, Answers['findings'][number]> | undefined;
  private found: Row[] = [];
  private active = 0;
  /** The snapshot that the rows are of, or are being fetched for. */
  private loaded: string | undefined;
  private loading = new AbortController();

  constructor() {
    this.element.append(this.input, this.filter, this.status, this.box);
    this.setFilter(memory.open.withFindings ?? false);
    this.input.addEventListener('input', () => {
      remember({ search: this.input.value });
      this.search();
    });
    this.input.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (step) this.activate(this.active + step);
      else if (event.key === 'Enter') this.go(this.active);
      else if (event.key === 'Escape') this.toggle();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    this.level.addEventListener('change', () => {
      remember({ severity: this.level.value as Severity });
      this.search();
    });
    this.box.addEventListener('scroll', () => this.draw());
  }

  toggle(): void {
    setOpen('subjects', !memory.open.subjects);
    this.follow(this.view);
    const opener = document.getElementById('subjects-opener');
    opener?.setAttribute('aria-expanded', String(!this.element.hidden));
    (this.element.hidden ? opener : this.input)?.focus();
  }

  follow(view: View | undefined): void {
    const isOtherFile = view?.uri !== this.view?.uri;
    this.view = view;
    this.element.hidden = !view?.subject || !memory.open.subjects;
    const wanted = this.element.hidden ? undefined : view?.snapshot;
    if (wanted === this.loaded) return this.draw();
    this.loaded = wanted;
    this.loading.abort();
    if (isOtherFile) {
      [this.rows, this.found] = [[], []];
      fill(this.status, h('span', { class: 'muted' }, 'Working…'));
    }
    this.draw();
    if (view && wanted) void this.load(view);
  }

  private setFilter(isOn: boolean): void {
    setOpen('withFindings', isOn);
    this.level.hidden = !isOn;
    fill(
      this.filter,
      checkbox('Only those with findings', 'with-findings', isOn, (checked) => this.refilter(checked)),
      this.level,
    );
  }

  private refilter(isOn: boolean): void {
    setOpen('withFindings', isOn);
    this.level.hidden = !isOn;
    this.loaded = undefined;
    this.follow(this.view);
  }

  private async load(view: View): Promise<void> {
    const { signal } = (this.loading = new AbortController());
    const [bar, label] = [
      h('progress', { 'aria-label': 'Checking the subjects' }),
      h('span', { class: 'muted' }, 'Checking…'),
    ];
    const report = ({ done, total }: Progress): void => {
      [bar.max, bar.value] = [total, done];
      label.textContent = `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    };
    const cancel = (): void => {
      this.setFilter(false);
      this.refilter(false);
      this.input.focus();
    };
    try {
      this.findings = undefined;
      const rows = await ask(view, { about: 'subjects' }, signal);
      this.rows = rows.map((row, number) => ({ ...row, number, folded: folded(`${row.title} ${row.name}`) }));
      if (memory.open.withFindings) {
        fill(this.status, bar, label, button('Cancel', 'cancel-survey', { run: cancel }));
        this.search();
        const survey = await ask(view, { about: 'findings' }, signal, report);
        this.findings = new Map(survey.map((entry) => [entry.subject, entry]));
      }
      fill(this.status, h('span', { class: 'muted tally', role: 'status' }));
      this.search();
    } catch (error) {
      fill(this.status, remark('error', (error as Error).message));
    }
  }

  private search(): void {
    const words = folded(this.input.value).split(/\s+/);
    const { findings } = this;
    const matches = this.rows.filter((row) => words.every((word) => row.folded.includes(word)));
    const rank = ({ number }: Row): number => {
      const worst = findings?.get(number)?.worst;
      return worst ? rankOf(worst) : Infinity;
    };
    this.found = findings
      ? matches.filter((row) => rank(row) <= rankOf(memory.severity)).sort((a, b) => rank(a) - rank(b))
      : matches;
    const all = counted(this.rows.length, 'subject');
    const tally = this.status.querySelector('.tally');
    if (tally)
      tally.textContent =
        this.found.length === this.rows.length ? all : `${this.found.length.toLocaleString('en')} of ${all}`;
    this.draw();
    // The worst findings must be in sight, wherever the cursor is.
    this.activate(
      findings ? 0 : this.found.findIndex(({ number }) => number + 1 === this.view?.subject?.number),
    );
  }

  private activate(at: number): void {
    this.active = Math.max(0, Math.min(this.found.length - 1, at));
    const top = this.active * ROW_HEIGHT;
    this.box.scrollTop = Math.max(top - (ROWS_IN_SIGHT - 1) * ROW_HEIGHT, Math.min(top, this.box.scrollTop));
    this.draw();
  }

  private go(at: number): void {
    const row = this.found[at];
    this.activate(at);
    if (row) send({ kind: 'go', to: { line: row.line, column: row.column } });
  }

  private draw(): void {
    const first = Math.max(
      0,
      Math.min(this.found.length - ROWS_IN_SIGHT, Math.floor(this.box.scrollTop / ROW_HEIGHT)),
    );
    const options = this.found.slice(first, first + ROWS_IN_SIGHT + 2).map(({ title, name, number }, i) => {
      const [at, findings] = [first + i, this.findings?.get(number)];
      const attributes = {
        id: `subject-${at}`,
        role: 'option',
        'aria-selected': String(at === this.active),
        'aria-current': number + 1 === this.view?.subject?.number && 'true',
        'aria-posinset': at + 1,
        'aria-setsize': this.found.length,
      };
      const option = h(
        'div',
        attributes,
        h('span', { class: 'title' }, title, ' ', h('span', { class: 'name' }, name)),
        findings && icon(findings.worst),
        findings && h('span', { title: counted(findings.count, 'finding') }, String(findings.count)),
      );
      option.style.top = `${at * ROW_HEIGHT}px`;
      return onClick(option, () => this.go(at));
    });
    const track = h('div', {}, ...options);
    track.style.height = `${this.found.length * ROW_HEIGHT}px`;
    fill(this.box, track).hidden = this.found.length === 0;
    this.input.setAttribute('aria-expanded', String(this.found.length > 0));
    if (options.some(({ id }) => id === `subject-${this.active}`))
      this.input.setAttribute('aria-activedescendant', `subject-${this.active}`);
    else this.input.removeAttribute('aria-activedescendant');
  }
}
