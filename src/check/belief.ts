import type { Verdict } from './judgement';

/** What speaks for and against a fact that a text does not have in the lexicon's words. */
export interface Signs {
  /** The verifier's, where there is one. */
  probability: number | undefined;
  /** The words that lead to the object include one of the relation's, or one mined for it. */
  cued: boolean;
  /** Its sentence has such a word somewhere. */
  near: boolean;
  /** They are a phrase that the training texts use for it. */
  familiar: boolean;
  /** They are said of the subject. */
  attached: boolean;
  /** They word another predicate of the data. */
  rival: boolean;
  /** They tell of an event that paraphrases nothing else. The verifier takes "was born in" for a death place. */
  foreign: boolean;
  /** The lexicon's wording is there, but turned round or with another subject. */
  misread: boolean;
  /** Its clause has a subject of its own, and the sentence does not name the fact's. */
  elsewhere: boolean;
  /** The verifier finds the fact likelier the other way round. */
  turned: boolean;
}

/** Added to the verifier's log-odds. These and the bounds are set on the judgements' tuning half and our own dev texts. */
const WEIGHTS = {
  cued: 0.3,
  near: 0.1,
  familiar: 0.5,
  rival: -0.5,
  misread: -0.5,
  elsewhere: -2,
  turned: -1,
};
const BOUNDS = { confirmed: 2.9, missing: 2.5, wrong: -3, misread: -1 };

export function beliefIn(signs: Signs): Verdict {
  const { probability, misread } = signs;
  if (probability === undefined) return misread ? 'wrong' : 'unverified';
  const odds = Object.entries(WEIGHTS).reduce(
    (sum, [sign, weight]) => sum + (signs[sign as keyof typeof WEIGHTS] ? weight : 0),
    Math.log(probability / (1 - probability)),
  );
  if (odds >= BOUNDS.confirmed) return 'confirmed';
  if (signs.foreign && signs.attached && !signs.cued && !signs.familiar && odds < BOUNDS.missing)
    return 'wrong';
  return odds < BOUNDS[misread ? 'misread' : 'wrong']
    ? 'wrong'
    : odds < BOUNDS.missing && probability < 0.9 && !signs.cued && !misread
      ? 'missing'
      : 'unverified';
}
