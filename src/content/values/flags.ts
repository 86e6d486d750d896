// True and false, in the many ways that data writes them.
import type { Term } from '../../rdf/terms';
import { canonicalIri, XSD } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import lists from './literals.json';
import type { ObjectKind } from '../meaning';
import { takesAnyString } from './placeholders';
import { nounOf } from '../predicates';
import { wordsOf } from '../words/words';

/** Whether a predicate's words ask a yes-or-no question: "is active", "contains nuts", "dimmable". */
function asksYesOrNo(words: string): boolean {
  const all = wordsOf(words);
  const [first = '', last = ''] = [all[0], all.at(-1)];
  return (
    (all.length > 1 && lists.flagVerbs.includes(first) && !/^(in|at|on|of|by|to|for|with)$/.test(last)) ||
    (first === 'has' && lists.ownedOrNot.includes(last)) ||
    (lists.flagWords.includes(last) && (all.length === 1 || !/s$/.test(first))) ||
    /.{3}(?<!t|c|vari|deliver|pay|receiv)([ai]ble)$|.proof$/.test(last)
  );
}

/** The truth that a value states, if it states one. "0" and "no" do so only under a predicate that asks for one. */
export function truthOf(term: Term, words: string, kind: ObjectKind): boolean | undefined {
  const schema = /^https:\/\/schema\.org\/(True|False)$/.exec(canonicalIri(term.value))?.[1];
  if (schema) return schema === 'True';
  if (term.termType !== 'Literal' || term.value.length > 'false'.length + 2) return undefined;
  const text = term.value.trim().toLowerCase();
  const isTyped = term.datatype.value === `${XSD}boolean` || term.datatype.value.endsWith('/Boolean');
  if (/^(true|false)$/.test(text))
    return isTyped || !takesAnyString(words) || /\bvalue$/.test(words) ? text === 'true' : undefined;
  const truth = lists.yes.includes(text) ? true : lists.no.includes(text) ? false : undefined;
  if (truth === undefined || isTyped || kind === 'flag') return truth;
  if (takesAnyString(words) || kind === 'number') return undefined;
  // "has children" may be followed by a count or by a grade, but "yes" can only be an answer.
  const isAnswer = /^(yes|no)$/.test(text) || (/^[yn]$/.test(text) && !words.endsWith('name'));
  const wantsAnswer = kind === 'thing' && (words.startsWith('has ') || nounOf(words) === undefined);
  return asksYesOrNo(words) || (isAnswer && wantsAnswer) ? truth : undefined;
}

export function flag(truth: boolean, key = String(truth)): Entity {
  return { key, text: String(truth), kind: 'flag' };
}
