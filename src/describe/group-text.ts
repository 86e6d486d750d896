// The sentences on what many subjects share. They are built from the subjects' facts, so no model and no checker sees them.
import { saysWhatItIs, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { SHOWN } from '../content/reading';
import type { Selection } from '../content/selection';
import type { Span } from '../content/sentence';
import { withDetailsApart } from '../outline/details';
import { phrase } from '../phrasing/phrase';
import { allOf, groupTitle, sectionLead, wordsFor } from '../phrasing/summaries';
import type { JudgedSentence } from '../write/judge';
import type { Edited } from './edits';
import { planByRules } from './planning';
import type { Source } from './source';

export function sentenceOf(text: string, facts: Fact[], spans: Span[] = []): JudgedSentence {
  return { text, spans, facts, engine: 'grammar', judgements: facts.map(() => ({ verdict: 'confirmed' })) };
}

/** No few words of a count or a range stand for one fact, so the whole sentence is marked for each. */
export function summary(text: string, facts: Fact[]): JudgedSentence {
  return sentenceOf(
    text,
    facts,
    facts.map((_, fact) => ({ fact, role: 'predicate', start: 0, end: text.length - 1 })),
  );
}

/** Facts that all subjects of a kind have, as sentences about all of them. Details are left out, and returned. */
export function sharedText(
  facts: readonly Fact[],
  source: Source,
): { sentences: JudgedSentence[]; said: Fact[]; details: Fact[] } {
  const { lexicon, locale, content } = source;
  const isAboutOwn = ({ object }: Fact): boolean => object.common === true && object.text.startsWith('its ');
  // "is a member of" and "its points" do not suit a plural subject.
  const isSingular = (fact: Fact): boolean =>
    saysWhatItIs(fact) ||
    isAboutOwn(fact) ||
    // "They have 5 employees" could be their sum.
    fact.object.kind === 'number' ||
    /^\{subject\} (is|was) (an?|the) /.test(wordsFor(fact, lexicon));
  const aboutAll = facts.map((fact) => ({
    ...fact,
    isUnderHeading: false,
    subject: allOf(fact.subject, isSingular(fact)),
  }));
  const all = { subject: null, title: '', triples: [], facts: aboutAll, statuses: new Map() };
  const { facts: said, details = [] } = withDetailsApart(all, content, { hasOtherText: true });
  const sentences = groupBy(said, ({ subject }) => subject.key).flatMap((own) =>
    planByRules(all, own, source).flatMap((plan) =>
      phrase(plan, lexicon, locale).map(({ text, spans }, i) =>
        // "its points" is no one value that a link could lead to.
        plan[i]?.some(isAboutOwn) ? summary(text, plan[i]) : sentenceOf(text, plan[i] ?? [], spans),
      ),
    ),
  );
  return { sentences, said, details };
}

export function ruleWritten(selection: Selection, sentences: JudgedSentence[]): Edited {
  return { selection, passages: [sentences], hidden: [], plannedBy: 'rule', stale: new Map(), orphans: [] };
}

/** What stands before a group's articles: how many there are, and the `facts` that all of them share. */
export function groupText(noun: string, count: number, facts: readonly Fact[], source: Source): Edited {
  const { sentences, said, details } = sharedText(facts, source);
  const statuses = new Map(
    details.flatMap(({ triples }) => triples.map((triple) => [triple, SHOWN] as const)),
  );
  const triples = facts.flatMap((fact) => fact.triples);
  return ruleWritten({ subject: null, title: groupTitle(noun), triples, facts: said, details, statuses }, [
    sentenceOf(sectionLead(noun, count), []),
    ...sentences,
  ]);
}
