import type { Fact, Locale } from '../content/fact';
import { isLongList } from '../content/meaning';
import { OPPOSITE, type WrittenSentence } from '../content/sentence';
import type { Lexicon } from '../lexicon/lexicon';
import { isOwned } from './links';
import { Marks } from './marks';
import { pronounFor, Referring } from './referring';
import { SentenceBuilder } from './sentence';

/** The grammar's text for a planned passage: one sentence for each of the plan's. */
export function phrase(plan: readonly Fact[][], lexicon: Lexicon, locale: Locale): WrittenSentence[] {
  const referring = new Referring(plan.flat());
  // A full stop inside the quotation marks would change the quoted value.
  const style = { stops: 'outside', spelling: locale === 'en-GB' ? 'british' : 'american' } as const;
  return plan.map((facts, i) => {
    if (plan[i - 1]?.some(({ claim }) => isLongList(claim))) referring.endList();
    const marks = new Marks();
    const builder = new SentenceBuilder(
      { lexicon, marks, locale },
      referring,
      plan[i - 1]?.at(-1),
      plan[i + 1]?.[0],
    );
    const { text, spans } = marks.write(builder.build(facts), style);
    return {
      text,
      spans: spans.map((span) =>
        builder.inverted.has(span.fact) ? { ...span, role: OPPOSITE[span.role] } : span,
      ),
    };
  });
}

/** Whether a fact by itself is worded "its X is Y". */
export function isPossessive({ claim, subject }: Fact, lexicon: Lexicon): boolean {
  // For a subject without a pronoun, such a fact becomes "has the job title X" where it can.
  return claim.is === 'link' && isOwned(claim, { lexicon }, { subject, asVerb: !pronounFor(subject) });
}
