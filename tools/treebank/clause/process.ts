import type { Clause, Process } from '../../../src/grammar';
import grammarWords from '../../../src/grammar/english/words.json';
import type { Context } from '../context';
import { verbLemma } from '../lemma';
import { is, onlyWord, type Phrase } from '../phrase';
import { type Chain, firstVerb, fullForm, type Inherited, modalOf } from './verb-chain';

export function formOf(verb: Phrase | undefined): NonNullable<Clause['form']> {
  switch (verb?.label) {
    case 'TO':
      return 'infinitive';
    case 'VB':
      return 'bare-infinitive';
    case 'VBG':
      return 'present-participle';
    case 'VBN':
      return 'past-participle';
    default:
      return 'finite';
  }
}

export function leadingVerb(chain: Chain): Phrase | undefined {
  return chain.verbs[0]?.leaf ?? firstVerb(chain.predicate?.phrase);
}

/** What the last shared auxiliary demands of the conjoined verb phrases. */
export function demandedForm(chain: Chain): Inherited | undefined {
  const role = chain.verbs.at(-1)?.role;
  if (role === 'perfect') return 'participle';
  if (role === 'progressive') return 'present-participle';
  if (role === 'passive') return 'past-participle';
  return role && 'bare-infinitive';
}

/** Tense, aspect, modality and voice, in place of the auxiliaries. */
export function describeProcess(chain: Chain, finite: boolean, context: Context): Process {
  const process: Process = {};
  const [first] = chain.verbs;
  if (first && finite && first.role !== 'modal')
    process.tense =
      first.leaf.label === 'VBD' || /^(?:was|were|had|did)$/.test(first.leaf.word ?? '') ? 'past' : 'present';
  if (first?.leaf.word?.startsWith("'")) process.contraction = 'verb';
  for (const { leaf, role } of chain.verbs) {
    if (role === 'perfect' || role === 'progressive') process[role] = true;
    if (role === 'passive') process.voice = 'passive';
    if (role === 'modal') {
      const modal = modalOf(leaf);
      Object.assign(process, modal === 'will' ? { tense: 'future' } : { modal });
    }
    if (role === 'main') {
      const { lex, british } = verbLemma(fullForm(leaf), leaf.label);
      process.lex = lex;
      if (british) context.style.spelling = 'british';
      context.place(process, leaf);
    }
  }
  if (!process.lex && !chain.predicate) process.elided = true;
  return process;
}

/** Takes the "not" that negates the clause out of the phrases where it may stand. */
export function takeNegation(phrases: Phrase[] | undefined, process: Process, side: 'first' | 'last'): void {
  if (!phrases || process.polarity) return;
  const wordAt = (index: number): string => onlyWord(phrases[index])?.word ?? '';
  const at =
    side === 'last'
      ? phrases.length - 1
      : phrases.findIndex((_, index) => !grammarWords.wideAdverbs.includes(wordAt(index)));
  if (!/^(?:not|n't)$/.test(wordAt(at)) || !is(onlyWord(phrases[at]), /^RB$/) || wordAt(at + 1) === 'only')
    return;
  process.polarity = 'negative';
  if (wordAt(at) !== 'not') process.contraction = 'negation';
  phrases.splice(at, 1);
}
