import type { Clause, Process } from '../../../src/grammar';
import type { Context, Description } from '../context';
import { CLAUSE, hasTag, is, isAdverbial, onlyWord, type Phrase } from '../phrase';
import { type Complements, sortComplements } from './complements';
import { assignRoles } from './participants';
import type { Subject } from './subject';
import type { Chain } from './verb-chain';
import words from '../words.json';

export interface Parts {
  readonly chain: Chain;
  readonly process: Process;
  /** The phrases before the subject. A participant among them is taken out. */
  readonly front: Phrase[];
  readonly found: Subject | undefined;
  readonly passive: boolean;
  readonly finite: boolean;
  /** Describes a phrase as the subject, or supplies an understood one. */
  readonly subject: (phrase: Phrase | undefined) => Description | undefined;
}

export interface Predicate {
  readonly features: Partial<Clause>;
  readonly verbModifiers: Description[];
  readonly adverbials: Description[];
}

/** A quotation, an object or an attribute that comes before the subject. */
function takeTopic({ front, process, passive }: Parts, sorted: Complements): Phrase | undefined {
  const last = front.at(-1);
  if (!last || isAdverbial(last)) return undefined;
  const reporting = words.processTypes.verbal.includes(process.lex ?? '');
  if (hasTag(last, 'PRD') && !sorted.attribute) return (sorted.attribute = front.pop());
  if (is(last, CLAUSE) && (reporting || hasTag(last, 'TPC')) && !sorted.clause)
    return (sorted.clause = front.pop());
  return last.label === 'NP' && hasTag(last, 'TPC') && !sorted.object && !passive && process.lex !== 'be'
    ? (sorted.object = front.pop())
    : undefined;
}

/** The clause that a subject "it" stands for, where a trace says so. */
function isExtraposed(subject: Phrase | undefined, clause: Phrase | undefined): boolean {
  if (!subject || !clause?.index || onlyWord(subject)?.word !== 'it') return false;
  return subject.traces.some((trace) => trace.includes('*EXP*'));
}

/** Everything after the verb, and the roles of all the participants. */
export function describePredicate(parts: Parts, context: Context): Predicate {
  const { chain, process, found, passive } = parts;
  const after = chain.between.at(-1) ?? [];
  const beforeSubject =
    found?.inversion === 'full' ? after.splice(0, after.indexOf(found.phrase) + 1).slice(0, -1) : [];
  const verbModifiers = context.modify(beforeSubject, 'end');
  if (chain.predicate) {
    return {
      features: { subject: parts.subject(found?.phrase) },
      verbModifiers,
      adverbials: context.modify(after, 'end'),
    };
  }

  const there = onlyWord(found?.phrase)?.label === 'EX' && !passive && found?.inversion !== 'full';
  const existent = there ? after.findIndex((phrase) => phrase.label === 'NP' && !isAdverbial(phrase)) : -1;
  const inner = after.splice(0, existent + 1);
  const subjectPhrase = inner.pop() ?? found?.phrase;
  if (existent >= 0) process.type = 'existential';
  const sorted: Complements =
    existent >= 0
      ? { inner, circumstances: [], adverbials: after }
      : sortComplements(after, { lex: process.lex ?? '', passive }, context);
  if (sorted.particle) process.particle = sorted.particle;
  const topic = takeTopic(parts, sorted);
  const extraposed = isExtraposed(subjectPhrase, sorted.clause) && sorted.clause !== topic;

  const describe = (phrase: Phrase | undefined): Description | undefined => {
    const description = phrase && context.describe(phrase);
    if (description && phrase === topic) description.topical = true;
    return description;
  };
  const subject = extraposed ? describe(sorted.clause) : parts.subject(subjectPhrase);
  const gap = context.filler && !passive && chain.home?.traces.some((trace) => /^NP \*T\*/.test(trace));
  const participants = assignRoles(
    process,
    {
      subject,
      recipient: describe(sorted.recipient),
      object: describe(sorted.object) ?? (gap && existent < 0 ? { cat: 'gap' } : undefined),
      attribute: describe(sorted.attribute),
      agent: describe(sorted.agent),
      clause: extraposed ? undefined : describe(sorted.clause),
    },
    passive,
  );
  // "Be" is its own operator, so what follows it is in the middle of the clause: "is also".
  const middle =
    process.lex === 'be' && parts.finite && chain.verbs.length === 1 && found?.inversion !== 'full';
  return {
    features: {
      participants,
      extraposed: extraposed || undefined,
      circumstance: context.modify(sorted.circumstances),
    },
    verbModifiers: [...verbModifiers, ...context.modify(middle ? [] : sorted.inner, 'end')],
    adverbials: [
      ...context.modify(middle ? sorted.inner : [], 'middle'),
      ...context.modify(sorted.adverbials, 'end'),
    ],
  };
}
