import { singularOf, verbLemma } from './lemma';
import type { Regeneration } from './regenerate';
import { isSpoken, leavesOf, plainWord, type Tree } from './tree';

export interface Suspicion {
  readonly cause:
    'malformed-tree' | 'tag' | 'agreement' | 'word-form' | 'capital' | 'punctuation' | 'structure';
  readonly explanation: string;
  /** The words around the first difference, as the tree has them and as the grammar wrote them. */
  readonly difference?: { readonly tree: string; readonly grammar: string };
}

/** Characters shown on each side of a difference. */
const CONTEXT = 30;

/** A tree does not record spaces, nor reliably the shape of quotation marks. */
function squash(text: string): string {
  return text.replace(/\s/g, '').replace(/[`‘’]/g, "'").replace(/[“”]/g, '"');
}

function spelling(leaf: Tree): string {
  return plainWord(leaf.word ?? '').replace(/^(?:``|'')$/, '"');
}

function fitsItsTag({ label, word = '' }: Tree): boolean {
  if (label.startsWith('VB')) return word.includes("'") || verbLemma(word.toLowerCase(), label).fits;
  if (label === 'NNS') return singularOf(word).fits;
  const singular = label === 'NN' ? singularOf(word) : undefined;
  return !(singular?.fits && /[^siu]s$/.test(word) && singular.lex !== word);
}

function misfit(leaf: Tree): Suspicion {
  return { cause: 'tag', explanation: `the tag ${leaf.label} does not fit "${leaf.word}"` };
}

/** `written` is the regenerated text from where leaf number `at` should begin. */
function explain(leaves: readonly Tree[], at: number, written: string): Suspicion {
  const suspect = leaves[at];
  const word = suspect ? squash(spelling(suspect)) : '';
  const sameStart = written.toLowerCase().startsWith(word.charAt(0).toLowerCase());
  if (!suspect || !/[\p{L}\d]/u.test(suspect.word ?? '') || !/^[\p{L}\d']/u.test(written)) {
    return { cause: 'punctuation', explanation: 'a mark is doubled, unpaired, or belongs to no phrase' };
  }
  if (!written.startsWith(word) && written.toLowerCase().startsWith(word.toLowerCase())) {
    return {
      cause: 'capital',
      explanation: `the capitals of "${suspect.word}" do not follow from its place`,
    };
  }
  if (suspect.label !== 'NN' && !fitsItsTag(suspect)) return misfit(suspect);
  if (/^(?:VB[ZP]|DT)$/.test(suspect.label) || /^(?:was|were)$/.test(suspect.word ?? '')) {
    const noun = leaves.slice(0, at).find((earlier) => earlier.label === 'NN' && !fitsItsTag(earlier));
    const partner = suspect.label === 'DT' ? 'what follows it' : 'its subject';
    if (noun && suspect.label !== 'DT') return misfit(noun);
    return { cause: 'agreement', explanation: `"${suspect.word}" does not agree with ${partner}` };
  }
  if (/^(?:VB|NNS|PRP|JJ[RS])/.test(suspect.label) && (sameStart || suspect.label === 'PRP')) {
    return { cause: 'word-form', explanation: `"${suspect.word}" is not the form that its place calls for` };
  }
  return { cause: 'structure', explanation: `the brackets around "${spelling(suspect)}" give another order` };
}

/** The place in `text` after so many characters that are not spaces. */
function unsquashed(text: string, squashedOffset: number): number {
  let at = 0;
  for (let seen = 0; at < text.length && seen < squashedOffset; at++) if (!/\s/.test(text.charAt(at))) seen++;
  return at;
}

function excerpt(text: string, squashedOffset: number): string {
  const at = unsquashed(text, squashedOffset);
  const start = at > CONTEXT ? text.lastIndexOf(' ', at - CONTEXT) + 1 : 0;
  const end = text.indexOf(' ', at + CONTEXT);
  return `${start ? '… ' : ''}${text.slice(start, end < 0 ? undefined : end)}${end < 0 ? '' : ' …'}`;
}

/** Says where a tree's own words and its regenerated sentence first differ, and what the likely cause is. */
export function diagnose({ tree, sentence, failure }: Regeneration): Suspicion | undefined {
  if (!tree || sentence === undefined) return { cause: 'malformed-tree', explanation: failure ?? '' };
  const leaves = leavesOf(tree).filter(isSpoken);
  const original = leaves.map(spelling).join(' ');
  const written = squash(sentence);
  if (squash(original) === written) return undefined;
  let offset = 0;
  let at = 0;
  for (const leaf of leaves) {
    const word = squash(spelling(leaf));
    if (!written.startsWith(word, offset)) break;
    offset += word.length;
    at++;
  }
  // A word that gained an ending matches in full, and the difference shows only after it.
  const place = unsquashed(sentence, offset);
  const previous = leaves[at - 1];
  if (previous && /^\p{L}{2}$/u.test(sentence.slice(place - 1, place + 1))) {
    offset -= squash(spelling(previous)).length;
    at--;
  }
  const difference = { tree: excerpt(original, offset), grammar: excerpt(sentence, offset) };
  return { ...explain(leaves, at, written.slice(offset)), difference };
}
