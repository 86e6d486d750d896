// A SWRL rule as a sentence: "If ?x is a person and ?x has the parent ?y, then ?y has the child ?x."
import type { Atom, Axiom } from '../../content/owl/claims';
import { be, clause, followed, joined, words, type Part } from '../parts';
import { saying } from '../rules/coordination';
import { literal } from '../rules/literals';
import lists from '../rules/words.json';
import type { Context } from '../wordings';
import { predicationFor } from './classes';

const COMPARISONS = new Map(Object.entries(lists.comparisons));

function atomClause(atom: Atom, context: Context): Part {
  const names = atom.of.map((one) => literal(one, context));
  const [first = words(''), second] = names;
  if (atom.is === 'member') return saying(first, predicationFor(atom.expression, context, { isInner: true }));
  if (atom.is === 'link') {
    const demand = { value: atom.of[1] as Atom['of'][number] };
    const filler = { is: 'anything' } as const;
    return saying(
      first,
      predicationFor({ is: 'restriction', property: atom.property, inverse: false, demand, filler }, context),
    );
  }
  const comparison = COMPARISONS.get(atom.name);
  if (comparison && second && names.length === 2) return clause(first, be(words(comparison), second));
  const call = `${atom.name}(${atom.of.map(({ text }) => text).join(', ')})`;
  return clause(literal({ key: call, text: call, kind: 'code' }, context), {
    verb: { lex: 'hold' },
    rest: [],
  });
}

export function swrlClause({ body, head }: Extract<Axiom, { is: 'rule' }>, context: Context): Part {
  const all = (atoms: readonly Atom[]): Part => joined(atoms.map((atom) => atomClause(atom, context)));
  const condition: Part = {
    cat: 'fragment',
    head: followed(words('if'), all(body)),
    setOff: 'comma',
    setOffSide: 'after',
  };
  return followed(condition, words('then'), all(head));
}
