import type { Clause } from '../../../src/grammar';
import { CLAUSE, hasTag, is, type Phrase } from '../phrase';
import { formOf, leadingVerb } from './process';
import type { Chain } from './verb-chain';

/** Whether a clause could stand as a sentence, rather than being part of another's predicate. */
function isMain(clause: Phrase): boolean {
  const { parent } = clause;
  if (clause.label === 'VP' || hasTag(clause, 'ADV', 'NOM', 'SBJ', 'PRP')) return false;
  return !parent || (is(parent, CLAUSE) ? isMain(parent) : !is(parent, /^(?:VP|PP|NP|SBAR|ADJP)$/));
}

/** A verb in its base form is an imperative, a subjunctive or a bare infinitive, by its surroundings. */
export function formAndMood(clause: Phrase, chain: Chain): Pick<Clause, 'form' | 'mood'> {
  const form = formOf(leadingVerb(chain));
  // Each conjunct has a "to" of its own.
  if (form === 'infinitive' && !chain.verbs.length) return { form: 'bare-infinitive' };
  const hasSubject = chain.between[0]?.some(
    (phrase) => is(phrase, /^NP$/) && !hasTag(phrase, 'VOC', 'TMP', 'ADV'),
  );
  const [first] = chain.verbs;
  const commandingDo =
    first?.role === 'do' && first.leaf.word === 'do' && clause.label === 'S' && isMain(clause);
  if (form !== 'bare-infinitive' && !(commandingDo && !hasSubject)) return { form };
  if (is(clause, /^(?:SQ|SINV)$/) && first && first.role !== 'main') return { form: 'finite' };
  if (!hasSubject) {
    return isMain(clause) || hasTag(clause, 'IMP') || first?.role === 'do'
      ? { mood: 'imperative' }
      : { form };
  }
  if (clause.parent?.label === 'SBAR' || isMain(clause)) return { form: 'finite', mood: 'subjunctive' };
  return { form };
}
