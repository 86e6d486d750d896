// The verifier's second look at whatever the rules could not settle. It may clear what they blamed, and blame what they passed.
import type { Matter, Outcome } from '../check';
import type { Expectation } from '../expectation';
import type { PlacedRemark } from '../extras';
import { quoteFact, type Decision } from '../judgement';
import type { Item, ReadSentence } from '../reader/page';
import { rootsOf } from '../reader/roots';
import { means } from '../reader/statements';
import { opinionOn, type Opinion, type Verify } from './opinion';

// The weights and the bounds are set on the dev texts and on the tuning half of the judged machine texts.
/** A sentence's score is a weighted sum of log-odds, less something for each objection of the rules. */
const WEIGHTS = {
  holds: 0.8,
  weakest: 0.2,
  newValue: -3.5,
  longerName: -9,
  wrongByRule: -0.5,
};
const SCORES = { false: -3.2, falseInOwn: -1.5, doubtful: -0.8 };
/** What is added to the log-odds that a sentence says a fact rightly, and the bounds on the sum. */
const SIGNS = { holds: 0.2, wrongByRule: -1.5, unnamed: -1.5 };
const SAID = { confirmed: 1.45, missing: -1.2, wrong: -3 };

type Standing = 'true' | 'doubtful' | 'false';
type Heard = Opinion & { sentence: ReadSentence; standing: Standing };

/** Whether the rules have understood every word of a sentence, so that their verdict stands without the verifier. */
function isSettled(
  { items }: ReadSentence,
  own: readonly [Expectation, Decision][],
  { reading, isOwn }: Matter,
): boolean {
  // The rules misjudge long clauses, lists, and pronouns that point into another sentence.
  const isSimple =
    !isOwn &&
    !items.some(
      ({ word }, at) =>
        /^([,;()]|which|who|whose|where|that|with)$/.test(word) ||
        (at === 0 && /^(its?|his|her?|she|the(y|ir))$/.test(word)),
    );
  const wrong = own.filter(
    ([{ isPlain, fact }, { verdict }]) =>
      verdict === 'wrong' && isSimple && isPlain && fact.runLength <= 1 && fact.object.kind !== 'code',
  );
  if (own.length === 0 || own.some((pair) => !pair[1].literal && !wrong.includes(pair))) return false;
  const known = own.flatMap(([one]) => [
    ...one.vocabulary,
    ...rootsOf(one.isPlain ? (one.subject.entity.noun ?? '') : one.sentence),
  ]);
  const referents = own.flatMap(([{ subject, values }]) => [subject, ...values]);
  const isBlamed = ({ start }: Item): boolean =>
    wrong.some(([, { evidence }]) => evidence.some((one) => one.start <= start && start < one.end));
  return items.every(
    (item) =>
      (isBlamed(item) &&
        (item.mention
          ? item.mention.fit !== 'short' && item.mention.referents[0]?.entity.kind !== 'text'
          : wrong.some(([, { fault }]) => fault === 'relation'))) ||
      (item.mention?.fit !== 'short' && referents.some((one) => means(item, one))) ||
      rootsOf(reading.page.quote(item)).every((root) => known.includes(root)),
  );
}

function standingOf(
  { items }: ReadSentence,
  opinion: Opinion,
  isWrong: boolean,
  { isOwn }: Matter,
): Standing {
  const score =
    WEIGHTS.holds * opinion.holds +
    WEIGHTS.weakest * opinion.weakest +
    WEIGHTS.newValue * Number(opinion.hasNewValue) +
    WEIGHTS.longerName * Number(items.some(({ mention }) => mention?.fit === 'longer')) +
    WEIGHTS.wrongByRule * Number(isWrong);
  return score < (isOwn ? SCORES.falseInOwn : SCORES.false)
    ? 'false'
    : score < SCORES.doubtful
      ? 'doubtful'
      : 'true';
}

/** Where a sentence names a fact's ends. */
function evidenceIn(sentence: ReadSentence, { subject, values }: Expectation): Decision['evidence'] {
  return sentence.items.flatMap(({ start, end, mention }) => {
    const [isSubject, isValue] = [[subject], values].map((ends) =>
      ends.some((one) => mention?.referents.includes(one)),
    );
    return isSubject || isValue
      ? { role: isValue ? ('object' as const) : ('subject' as const), start, end }
      : [];
  });
}

function revised(
  expected: Expectation,
  decision: Decision,
  heard: readonly Heard[],
  { reading }: Matter,
): Decision {
  const { fact, values } = expected;
  const own = heard.find(({ sentence }) => sentence === decision.sentence);
  if (decision.literal || (decision.sentence && !own)) return decision;
  const oddsIn = (one: Heard | undefined): number => one?.says(fact) ?? -Infinity;
  const best = heard.reduce<Heard | undefined>((a, b) => (oddsIn(b) > oddsIn(a) ? b : a), undefined);
  const isWrong = decision.verdict === 'wrong';
  if (isWrong && own?.standing === 'false' && oddsIn(best) < SAID.wrong) return decision;
  // A lone value may be put in other words. One among several has to be named.
  const isLone = values.length <= 1 && fact.runLength <= 1 && !/^(number|date|year)$/.test(fact.object.kind);
  const isNamed = !expected.isPlain || values.every((one) => reading.sentencesOn(one).length > 0);
  const odds =
    oddsIn(best) +
    SIGNS.holds * Math.min(best?.holds ?? 0, 3) +
    SIGNS.wrongByRule * Number(isWrong) +
    SIGNS.unnamed * Number(!isNamed);
  if (!best || odds < (isNamed ? SAID.missing : isLone ? SAID.confirmed : Infinity))
    return decision.verdict === 'missing'
      ? decision
      : { verdict: 'missing', message: `The text leaves out ${quoteFact(fact)}.`, evidence: [] };
  const where = {
    sentence: best.sentence,
    evidence: best === own ? decision.evidence : evidenceIn(best.sentence, expected),
  };
  return odds >= SAID.confirmed
    ? { verdict: 'confirmed', ...where }
    : { verdict: 'unverified', message: `The text may not say ${quoteFact(fact)}.`, ...where };
}

/** The fact that a false sentence sets out to say, and does not. */
function blamed(
  heard: Heard,
  due: readonly Expectation[],
  decisions: readonly Decision[],
  { reading }: Matter,
): number {
  const { sentence } = heard;
  const roots = rootsOf(reading.page.quote(sentence));
  const ranks = due.map((expected, i) => {
    const odds = heard.says(expected.fact) ?? Infinity;
    const isOpen = decisions[i]?.verdict !== 'confirmed' || decisions[i].sentence === sentence;
    if (odds >= SAID.wrong || !isOpen) return -Infinity;
    const isNamed = evidenceIn(sentence, expected).some(({ role }) => role === 'object');
    const isCued = rootsOf(expected.fact.predicate)
      .concat(...expected.vocabulary)
      .some((root) => roots.includes(root));
    return isNamed || isCued ? 10 * (2 * Number(isNamed) + Number(isCued)) - odds : -Infinity;
  });
  const most = ranks.reduce((a, b) => Math.max(a, b), -Infinity);
  return most > -Infinity ? ranks.indexOf(most) : -1;
}

export async function review(matter: Matter, byRules: Outcome, verify: Verify): Promise<Outcome> {
  const { reading, sentences } = matter;
  const due = matter.all.slice(0, byRules.decisions.length);
  const placed = new Map<ReadSentence | undefined, [Expectation, Decision][]>();
  byRules.decisions.forEach((decision, i) => {
    const pair: [Expectation, Decision] = [due[i] as Expectation, decision];
    if (!placed.get(decision.sentence)?.push(pair)) placed.set(decision.sentence, [pair]);
  });
  const claims = byRules.remarks.filter(({ code }) => code === 'unsupported-claim');

  const heard: Heard[] = [];
  for (const sentence of sentences) {
    const [own = [], hasClaim] = [placed.get(sentence), claims.some((one) => one.sentence === sentence)];
    if (
      !/[\p{L}\p{N}]/u.test(reading.page.quote(sentence)) ||
      (!hasClaim && isSettled(sentence, own, matter))
    )
      continue;
    const opinion = await opinionOn(sentence, matter, verify);
    const isWrong = own.some(([, { verdict }]) => verdict === 'wrong');
    if (opinion)
      heard.push({ ...opinion, sentence, standing: standingOf(sentence, opinion, isWrong, matter) });
  }

  const decisions = byRules.decisions.map((decision, i) =>
    revised(due[i] as Expectation, decision, heard, matter),
  );
  const judged = new Set(heard.map(({ sentence }) => sentence));
  const remarks: PlacedRemark[] = byRules.remarks.filter(
    (one) => !judged.has(one.sentence) || !claims.includes(one),
  );
  for (const one of heard.filter(({ standing }) => standing !== 'true')) {
    const { sentence, standing, suspect } = one;
    if (decisions.some((decision) => decision.sentence === sentence && decision.verdict === 'wrong'))
      continue;
    const words = reading.page.quote(suspect).replace(/[.,;:]$/, '');
    const place = { start: suspect.start, end: suspect.start + words.length };
    const at = standing === 'false' ? blamed(one, due, decisions, matter) : -1;
    const expected = due[at];
    if (expected) {
      const isNamed = evidenceIn(sentence, expected).some(({ role }) => role === 'object');
      decisions[at] = {
        verdict: 'wrong',
        fault: isNamed || expected.values.length === 0 ? 'relation' : 'value',
        message: `The text has “${words}”, but the data says ${quoteFact(expected.fact)}.`,
        sentence,
        evidence: [{ role: 'predicate', ...place }],
      };
    } else if (standing === 'false')
      remarks.push({
        code: 'unsupported-claim',
        message: `The text has “${words}”, which the data does not support.`,
        facts: [],
        sentence,
        ...place,
      });
    else
      remarks.push({
        code: 'unverified',
        message: `The data may not support “${words}”.`,
        facts: [],
        sentence,
        ...place,
      });
  }
  return { reading, decisions, remarks };
}
