import type { Expectation } from './expectation';
import type { Hearing } from './hearing';
import { quoteFact, type Decision, type Remark } from './judgement';
import type { ReadSentence } from './reader/page';
import { isFinite, rootsOf } from './reader/roots';
import type { Statement } from './reader/statements';
import type { Stretch } from './reader/tokens';
import { IDLE } from './reader/word-lists';
import { stretchOf } from './reading';

export type PlacedRemark = Remark & Stretch & { sentence: ReadSentence };

function overlaps(a: Stretch, b: Stretch): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Names, numbers and dates that the data lacks. */
function strayValues(
  { reading }: Hearing,
  sentence: ReadSentence,
  blamed: readonly Stretch[],
  counts: ReadonlySet<string>,
): PlacedRemark[] {
  return sentence.items.flatMap((item) => {
    const { start, end, mention } = item;
    if (!mention?.stray || blamed.some((one) => overlaps(one, item))) return [];
    const quote = reading.page.quote(item);
    const isInData =
      mention.stray === 'number' &&
      (rootsOf(quote).every((key) => reading.isKnown(key)) || counts.has(quote.toLowerCase()));
    if (isInData) return [];
    const message = `The text has the ${mention.stray} “${quote}”, which is not in the data.`;
    return { code: 'unsupported-claim' as const, message, facts: [], sentence, start, end };
  });
}

/** Whether a statement that decided no fact is a claim of its own, and not just words that lead up to one. */
function isClaim(statement: Statement, all: readonly Statement[], { reading, used }: Hearing): boolean {
  const { own, object, subject, tail, sentence } = statement;
  const roots = rootsOf([...own, ...tail].flatMap(({ word }) => (IDLE.has(word) ? [] : word)).join(' '));
  const hasVerb = own.some(({ word }, i) => isFinite(word, own[i + 1]?.word));
  const isUsed = all.some((one) => used.has(one));
  // "Subclasses: Pie, Tart" is a list on a reference page.
  if (!hasVerb && (isUsed || sentence.items[1]?.word === ':')) return false;
  // Beside a wording that the rules cannot read, any words may be part of it.
  if (all.some((one) => used.has(one) && !reading.literal.has(one))) return false;
  if (object?.mention?.referents.length && subject?.mention?.referents.length)
    return !isUsed || roots.length > 0;
  // "is a dessert that comes from…" only leads up to a fact.
  const leadsOn = (statement === all[0] || !subject) && isUsed && !used.has(all[0] as Statement);
  return roots.some((root) => !reading.isKnown(root)) && !leadsOn && (hasVerb || own.length > 3);
}

/** What a sentence claims beyond the data. */
export function unsupportedIn(
  sentence: ReadSentence,
  hearing: Hearing,
  decisions: readonly Decision[],
  counts: ReadonlySet<string>,
): PlacedRemark[] {
  const { reading, used } = hearing;
  const blamed = decisions.flatMap(({ verdict, evidence, covers = [] }) => [
    ...covers,
    ...(verdict === 'wrong' ? evidence : []),
  ]);
  const strays = strayValues(hearing, sentence, blamed, counts);
  const all = reading.statementsIn([sentence]);
  const claims = all
    .filter(
      (one) =>
        !one.implied &&
        !one.object?.mention?.stray &&
        !all.some(
          (other) =>
            used.has(other) &&
            (other === one ||
              (other.object && other.object === one.object) ||
              (one.object && other.words.includes(one.object))),
        ),
    )
    .filter(
      (one) =>
        isClaim(one, all, hearing) &&
        !hearing.isTrue(one) &&
        !strays.some((stray) => one.subject && overlaps(stray, one.subject)),
    )
    .map((statement) => ({
      code: 'unsupported-claim' as const,
      message: `The text says “${reading.quoted(statement)}”, which is not in the data.`,
      facts: [],
      sentence,
      ...stretchOf([...statement.own, statement.object, ...statement.tail]),
    }));
  // One claim is often several statements, as a list is.
  return [...strays, ...claims.slice(0, 1)];
}

/** A fact's second telling, where both are in the lexicon's words and no other fact needs them. */
export function repetitionOf(
  expected: Expectation,
  number: number,
  statements: readonly Statement[],
  { used }: Hearing,
): PlacedRemark[] {
  const again = statements.find(
    (one) =>
      !used.has(one) &&
      !one.implied &&
      !one.object?.common &&
      !statements.some((other) => other !== one && other.object === one.object),
  );
  if (!again || !statements.some((one) => used.has(one))) return [];
  const message = `The text says ${quoteFact(expected.fact)} more than once.`;
  return [
    {
      code: 'repeated-fact',
      message,
      facts: [number],
      sentence: again.sentence,
      ...stretchOf([...again.own, again.object]),
    },
  ];
}
