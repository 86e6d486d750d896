// Keys, property chains and disjoint properties as sentences.
import type { Axiom, Step } from '../../content/owl/claims';
import { clause, followed, have, joined, pronoun, words, type Part } from '../parts';
import { PLURAL } from '../rules/counting';
import { propertyName } from '../rules/literals';
import type { Context } from '../wordings';
import { phraseFor } from './classes';

type PropertyAxiom = Extract<Axiom, { steps: Step[] }>;

function stepName({ property, inverse }: Step): Part {
  return inverse ? followed(words('the inverse of'), propertyName(property)) : propertyName(property);
}

/** The name of a chain's nth thing: A to Z, then A2 and so on. */
function letter(n: number): string {
  return String.fromCharCode(65 + (n % 26)) + (n < 26 ? '' : Math.floor(n / 26) + 1);
}

function linking({ property, inverse }: Step, from: number, to: number): Part {
  const ends = inverse ? [to, from] : [from, to];
  return clause(propertyName(property), {
    verb: { lex: 'link' },
    rest: [words(ends.map(letter).join(' to '))],
  });
}

export function propertyAxiomClause(axiom: PropertyAxiom, context: Context): Part {
  const { steps } = axiom;
  const names = steps.map(stepName);
  if (axiom.is === 'chain')
    return followed(
      linking(axiom.property, 0, steps.length),
      words('whenever'),
      joined(steps.map((step, i) => linking(step, i, i + 1))),
    );
  if (axiom.is === 'key')
    return clause(phraseFor(axiom.subject, { predeterminer: 'no two', ...PLURAL }, context), {
      verb: { lex: 'share' },
      rest: [words(steps.length > 1 ? 'a value for each of' : 'a value for'), joined(names)],
    });
  const [first = words(''), ...others] = axiom.property ? [stepName(axiom.property), ...names] : names;
  return clause(
    pronoun('nothing'),
    axiom.property || steps.length === 2
      ? have(words('the same value for'), first, words('as for'), joined(others, 'or'))
      : have(words('the same value for any two of'), joined(names)),
  );
}
