// One line of Markdown. A character is escaped only where some common dialect could take it for markup.
import { textOf, type Run } from '../markup/flow';

/** Dialects make a link of a bare address, and GitHub does so however it is escaped. Code stays text. */
const OTHER_ADDRESS =
  /((?<![a-z])(?:(?!https?:)[a-z]{1,32}:\/\/|xmpp:)[^\s`|]*[^\s`|.,;:!?)”]|(?<![\w:/])\/\/[^\s`|/][^\s`|]*\w)/i;

/** Jekyll and Hugo run `{{ x }}` and `{% x %}` before they read the Markdown, even in code. An entity is safe from them. */
export const TEMPLATE = /\{[{%]/;
/** Those tags, and the attributes that both let a text give to the element before it. */
const ACTIVE_BRACE = /\{(?=[{%:#.]|\s*[\w-]+=|$)/g;

/** What could start an escape, a tag, an entity, a link, a footnote or a table's cell. A run's end may meet anything. */
const ACTIVE =
  /\\(?![\p{L}\p{N}]| +\S)|<(?! +\S|[=\d][^\s@]{0,20}\s+\S)|&(?=#?\w{1,40};|#?\w{0,40}$)|\](?=[([])|\[(?=[\^!])|\|/gu;
const ACTIVE_IN_LINK = new RegExp(`[[\\]]|${ACTIVE.source}`, 'gu');
/** What makes a line a heading, a quotation, a list, a task, a rule or a link's definition. Its last character is escaped. */
const LINE_START =
  /^(?:\d{1,9}[.)](?=\s|$)|#(?=#{0,5}(?:\s|$))|>|[-+*](?=\s|$)|-(?=[-\s]*$)|\[(?=[ xX]\] |(?:\\.|[^\]\\])*\]:))/;

export function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** The marks that work in pairs, and that a line has more than one of. */
function pairedMarksIn(runs: readonly Run[]): string {
  if (!runs.some(({ text }) => /[*_`~$]/.test(text))) return '';
  const text = runs.map((run) => run.text + (run.href ?? '').replace(/[^`$]/g, '')).join('');
  const isUsed = { '*': runs.some((run) => run.strong ?? run.emphasis), '`': runs.some((run) => run.code) };
  return [...'*_`~$']
    .filter((mark) => isUsed[mark as '*' | '`'] || text.indexOf(mark) !== text.lastIndexOf(mark))
    .join('');
}

function escaped(text: string, paired: string, isLink = false): string {
  if (!/[\\<&[\]|*_`~${]/.test(text)) return text;
  const marked = text.replace(isLink ? ACTIVE_IN_LINK : ACTIVE, '\\$&');
  // Emphasis may start or end right beside the first and the last character that is no space.
  const [start, end] = [marked.search(/\S/), marked.trimEnd().length];
  return marked
    .replace(/([*_`~$])\1*/g, (marks, mark: string, at: number) => {
      const around =
        at > start && at + marks.length < end ? marked.charAt(at - 1) + marked.charAt(at + marks.length) : '';
      const isIdle =
        (/[*_~]/.test(mark) && around === '  ') || (mark === '_' && /^[\p{L}\p{N}]{2}$/u.test(around));
      return isIdle || !paired.includes(mark) ? marks : `\\${mark}`.repeat(marks.length);
    })
    .replace(ACTIVE_BRACE, entity);
}

function codeOf({ text, href }: Run, isInCell: boolean): string {
  // In a cell a bar needs a backslash even in code, and dialects differ over one that has a backslash already.
  if (TEMPLATE.test(text) || (isInCell && text.includes('\\|')) || (href && text.includes(']:')))
    return `<code>${text.replace(/[&<>{\\`*_[\]|~$:/]/g, entity)}</code>`;
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const [fence, gap] = ['`'.repeat(longest + 1), /^`|`$|^ .*\S.* $/.test(text) ? ' ' : ''];
  return fence + gap + (isInCell ? text.replace(/\|/g, '\\|') : text) + gap + fence;
}

function targetOf(href: string): string {
  const encoded = href.replace(/[{|<>\\`\s]/g, encodeURIComponent);
  const isBalanced = !/[()]/.test(encoded.replace(/\([^()]*\)/g, ''));
  return encoded.replace(isBalanced ? /&(?=#?\w+;)/g : /[()]|&(?=#?\w+;)/g, '\\$&');
}

function sameStyle(a: Run, b: Run): boolean {
  return a.strong === b.strong && a.emphasis === b.emphasis;
}

/** Neighbours that look alike become one run, and an address that must not be linked becomes code. */
function regrouped(runs: readonly Run[]): Run[] {
  const merged: Run[] = [];
  for (const run of runs) {
    const [last, text] = [merged.at(-1), run.text.replace(/[\t\r\n]+/g, ' ')];
    if (
      last &&
      !last.anchor &&
      !run.anchor &&
      sameStyle(last, run) &&
      last.href === run.href &&
      !last.code === !run.code
    )
      last.text += text;
    else if (text || run.anchor) merged.push({ ...run, text });
  }
  return merged.flatMap((run) =>
    run.code || run.anchor || run.href
      ? run
      : run.text.split(OTHER_ADDRESS).flatMap((text, i) => (text ? { ...run, text, code: i % 2 === 1 } : [])),
  );
}

/** Asterisks work only at the edges of words. Elsewhere it takes tags. */
function emphasised(inner: string, { strong, emphasis }: Run, before: string, after: string): string {
  const words = inner.trim();
  if (!words || !(strong ?? emphasis)) return inner;
  const [lead, trail] = [inner.slice(0, inner.indexOf(words)), inner.slice(inner.trimEnd().length)];
  const isFree =
    /^[\s([“"]?$/.test((before + lead).slice(-1)) && /^[\s.,;:!?)”"]?$/.test((trail + after).charAt(0));
  const marks = (strong ? '**' : '') + (emphasis ? '*' : '');
  const tags = [...(strong ? ['strong'] : []), ...(emphasis ? ['em'] : [])];
  const tagged = tags.reduce((text, tag) => `<${tag}>${text}</${tag}>`, words);
  return lead + (isFree ? marks + words + marks : tagged) + trail;
}

/** `place` tells what else is markup there. */
export function inlineMarkdown(given: readonly Run[], place: 'paragraph' | 'heading' | 'cell'): string {
  const runs = regrouped(given);
  const paired = pairedMarksIn(runs);
  const parts = runs.map((run, i) => {
    const { text, href, code, anchor } = run;
    if (anchor) return `<a id="${anchor}"></a>`;
    const words = code ? codeOf(run, place === 'cell') : escaped(text, paired, href !== undefined);
    // "!" would make an image of the next link, and "]" a reference to it.
    if (!href) return runs[i + 1]?.href && !code ? words.replace(/[!\]]$/, '\\$&') : words;
    const isBare = text === href && !code && targetOf(href) === href;
    return isBare ? `<${href}>` : `[${words}](${targetOf(href)})`;
  });
  const pieces: string[] = [];
  for (let start = 0, end = 1; start < runs.length; start = end++) {
    const first = runs[start] as Run;
    while (runs[end] && sameStyle(first, runs[end] as Run)) end++;
    const isNextMarked = runs[end]?.strong ?? runs[end]?.emphasis;
    const after =
      isNextMarked && !textOf(runs.slice(end, end + 1)).startsWith(' ') ? '*' : (parts[end] ?? '');
    pieces.push(emphasised(parts.slice(start, end).join(''), first, pieces.at(-1) ?? '', after));
  }
  const line = pieces.join('').trim();
  if (place === 'heading') return line.replace(/(?<=^|\s)#+$/, '\\$&');
  if (place === 'cell') return line;
  return line.replace(LINE_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}
