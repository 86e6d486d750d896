import type { FeatureNode } from '../unifier/feature-node';
import forms from './forms.json';
import { table } from './table';
import { inflectVerb } from './verb';

const pastModals = table(forms.pastModals);
const negatives = table(forms.negatives);
const clitics = table(forms.clitics);

function finiteForm(lex: string, finite: FeatureNode | undefined, british: boolean): string {
  const past = finite?.value('tense') === 'past';
  const subjunctive = finite?.value('mood') === 'subjunctive';
  const agreement = finite?.child('agreement');
  const person = agreement?.value('person') ?? 'third';
  const singular = agreement?.value('number') !== 'plural' && person !== 'second' && !subjunctive;
  if (lex === 'be') {
    if (past) return singular ? 'was' : 'were';
    if (subjunctive) return 'be';
    return !singular ? 'are' : person === 'first' ? 'am' : 'is';
  }
  return inflectVerb(lex, past ? 'past' : singular && person === 'third' ? 'third' : 'base', british);
}

function fullForm(word: FeatureNode, lex: string, british: boolean): string {
  const finite = word.child('finite');
  if (word.value('kind') === 'modal')
    return (finite?.value('tense') === 'past' && pastModals.get(lex)) || lex;
  switch (word.value('shape')) {
    case 'finite':
      return finiteForm(lex, finite, british);
    case 'ing':
      return inflectVerb(lex, 'ing', british);
    case 'participle':
      // "Born" is only ever passive.
      return lex === 'bear' ? 'borne' : inflectVerb(lex, 'participle', british);
    case 'passive':
      return inflectVerb(lex, 'participle', british);
    default:
      return lex;
  }
}

/** A verb or modal as the grammar left it, with its agreement and contraction. */
export function verbText(word: FeatureNode, lex: string, british: boolean): string {
  const form = fullForm(word, lex, british);
  if (word.value('negated')) {
    if (form === 'am' && word.value('inverted')) return "aren't";
    return negatives.get(form) ?? `${form}n't`;
  }
  return word.value('fused') ? `${form}not` : form;
}

/** "'s" for "is", where the word before can carry it. */
export function cliticOf(form: string, host: string): string {
  const clitic = clitics.get(form);
  return !clitic || (clitic === "'s" && /(?:[sxz]|[cs]h|[cgsz]e)$/.test(host)) ? form : clitic;
}
