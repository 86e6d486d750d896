// A subject that is itself a measurement or an offer has its number and its unit as two facts. They are said as one.
import type { Fact } from '../fact';
import { entityValue, isSimple } from '../meaning';
import type { Data } from '../reading';
import { withUnitField } from '../values/amounts';
import { wordsOf } from '../words/words';
import { among, fieldName } from './fields';
import nodes from './nodes.json';

/** One node's facts, with "14 nm" for a value of 14 and the unit "nm". An author who has placed just one of them keeps both. */
export function withOwnUnit(facts: Fact[], data: Data, isWanted: (fact: Fact) => boolean): Fact[] {
  const [unit, otherUnit] = facts.filter(({ triples }) => among(nodes.units)(triples[0]));
  if (!unit || otherUnit || unit.triples.length > 1 || !isSimple(unit.claim)) return facts;
  // Beside a second amount, such as a maximum, the unit holds for both.
  const [amount, otherAmount] = facts.filter(
    (fact) => fact !== unit && wordsOf(fact.predicate).some((word) => nodes.amountWords.includes(word)),
  );
  if (!amount || otherAmount || amount.claim.is !== 'link' || !isSimple(amount.claim)) return facts;
  const [field] = amount.triples;
  const isMoney = among(nodes.currencies)(unit.triples[0]);
  const isMeasured =
    (among(nodes.values)(field) && fieldName(field).endsWith('value')) ||
    (isMoney && among(nodes.prices)(field));
  const isNumber = amount.object.kind === 'number' && /^-?[\d.,]+$/.test(amount.object.text);
  const object = isMeasured && isNumber && withUnitField(amount.object, unit.triples[0], { data });
  if (!object || data.ownership.link(unit.triples[0].object) || isWanted(amount) !== isWanted(unit))
    return facts;
  const whole: Fact = {
    ...amount,
    object,
    claim: { ...amount.claim, value: entityValue(object) },
    triples: [...amount.triples, ...unit.triples],
  };
  return facts.flatMap((fact) => (fact === unit ? [] : fact === amount ? whole : fact));
}
