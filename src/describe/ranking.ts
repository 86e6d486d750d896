import { MAX_PASSAGE_FACTS, type Fact } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Lexicon } from '../lexicon/lexicon';
import type { ScoreJob } from '../neural/score';
import { readBack } from '../neural/read-back';
import { phrase } from '../phrasing/phrase';
import { wordingFor } from '../phrasing/wordings';
import { forModel, isAuthors } from './model-facts';
import type { Models } from './models';
import type { Source } from './source';

/** One of the grammar's ways to say a planned sentence. */
export interface Alternative extends WrittenSentence {
  /** The property that has its second wording, if any has. */
  reworded?: string;
  /** DualEnc's log-probability of it. */
  likelihood?: number;
}

function iriOf({ claim }: Fact): string | undefined {
  return claim.is === 'link' ? claim.property.iri : undefined;
}

/** The lexicon with one property's second wording first. */
function reworded(lexicon: Lexicon, iri: string): Lexicon {
  const wordingOf: Lexicon['wordingOf'] = (property, ...rest) => {
    const wording = lexicon.wordingOf(property, ...rest);
    return wording.other && property.iri === iri
      ? { ...wording, frame: wording.other, other: wording.frame }
      : wording;
  };
  return Object.assign(Object.create(lexicon) as Lexicon, { wordingOf });
}

/** For each sentence of a passage: the grammar's own, then that with each property in turn worded otherwise. */
export function alternativesOf(passage: Fact[][], source: Source): Alternative[][] {
  const { lexicon, locale } = source;
  const all = phrase(passage, lexicon, locale).map((one): Alternative[] => [one]);
  const isFree = (fact: Fact): boolean =>
    fact.claim.is === 'link' &&
    !isAuthors(fact, source) &&
    wordingFor(fact.claim, source, [], fact.subject).other !== undefined;
  for (const iri of new Set(
    passage
      .flat()
      .filter(isFree)
      .flatMap((fact) => iriOf(fact) ?? []),
  ))
    phrase(passage, reworded(lexicon, iri), locale).forEach((one, i) => {
      const isNew =
        passage[i]?.some((fact) => iriOf(fact) === iri) && all[i]?.every(({ text }) => text !== one.text);
      if (isNew) all[i]?.push({ ...one, reworded: iri });
    });
  return all;
}

/**
 * A predicate that WebNLG taught goes by its label, so the model judges how people word it. Any other goes by the
 * alternative's own phrase, so the model judges only how that joins the rest.
 */
function jobFor(one: Alternative, facts: Fact[], source: Source, models: Models): ScoreJob {
  const given = forModel(facts, source, (fact) => ({
    phrased: !models.knows(fact.predicate),
    second: iriOf(fact) === one.reworded,
  }));
  return { plan: [given], wordings: [readBack(one, given)] };
}

/** Has DualEnc score the alternatives of each sentence that has several, all in one batch. */
export async function rank(
  sentences: readonly { facts: Fact[]; alternatives: Alternative[] }[],
  source: Source,
  models: Models,
  signal?: AbortSignal,
): Promise<void> {
  const open = sentences
    .filter(
      ({ facts, alternatives }) =>
        alternatives.length > 1 && facts.length <= MAX_PASSAGE_FACTS && facts.every(iriOf),
    )
    .flatMap(({ facts, alternatives }) =>
      alternatives.map((one) => ({ one, job: jobFor(one, facts, source, models) })),
    );
  const scores = await models.score(
    open.map(({ job }) => job),
    signal,
  );
  open.forEach(({ one }, i) => (one.likelihood = scores[i]?.[0]));
}
