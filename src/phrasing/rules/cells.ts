// The words in a table of rules: a property's name, how many values it has, and what they are.
import type { Fact } from '../../content/fact';
import { boundsOf, isOptional, valueIn, type Restriction } from '../../content/owl/claims';
import { boundsOfRow, type RuleRow } from '../../content/rules/rule-rows';
import { conjunctsOf, type Path, type Requirement } from '../../content/shacl/claims';
import { withAcronyms } from '../../content/words/word-classes';
import { realizeCached } from '../../grammar';
import { withoutVerb } from '../aggregation';
import { anyOf, phraseFor } from '../owl/classes';
import { clause, followed, noun, pronoun, words, type Part } from '../parts';
import { nounOfPath, pathName } from '../shacl/paths';
import { predicationOf, predicationsOf, stating } from '../shacl/requirements';
import type { Context } from '../wordings';
import type { Said } from './coordination';
import { counting, isPlural, PLURAL } from './counting';
import { literal } from './literals';
import lists from './words.json';

/** A phrase without the capital and the full stop of a sentence. A mark before it takes the capital. */
function written(part: Part, { locale }: Context): string {
  const spelling = locale === 'en-GB' ? 'british' : 'american';
  const { text } = realizeCached({
    ...followed(words('~'), part),
    ending: 'period',
    style: { stops: 'outside', spelling },
  });
  return text.replace(/^~ ?/, '').replace(/\.$/, '');
}

export function propertyCell(path: Path, context: Context): string {
  return withAcronyms(written(pathName(path), context));
}

/** "image" for "has image", and "part of" for "is part of". */
export function shortPropertyCell(path: Path, context: Context): string {
  const name = propertyCell(path, context);
  if (path.is !== 'property') return name;
  return name.replace(nounOfPath(path, context) ? /^has (an? )?/ : /^is (the )?(?=.* (of|as|by|to|in)$)/, '');
}

/** "Exactly one", "At most three". Empty for a row that does not count and whose property has other rules. */
export function countCell(row: RuleRow, context: Context, isOnlyRow: boolean): string {
  const { min, max } = boundsOfRow(row);
  // That a class limits its values' kind says nothing of their number, which a superclass may set.
  const isListed = row.rules.some(({ claim }) => claim.is !== 'subclass' || isOptional(claim.expression));
  if (!min && max === undefined) return isOnlyRow && isListed ? 'Optional' : '';
  if (!min && max === 0) return 'None';
  const text = written(noun('~', counting({ min, max })), context).replace(/ ~s?$/, '');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a string", "at most 8 characters", "matches the pattern x": a verb that says little is left out. */
function noteOf(said: Said): Part {
  const { lex, negative } = said.verb;
  if (lex === 'be') return negative ? followed(words('not'), withoutVerb(said)) : withoutVerb(said);
  const isLength = lex === 'have' && !negative && said.isLimit === true;
  return isLength ? withoutVerb(said) : clause({ cat: 'implicit', number: 'singular' }, said);
}

/** The one pattern that all of a row's values must match, which has a column of its own so that it can be code. */
export function patternOf({ rules }: RuleRow): Extract<Requirement, { is: 'facet' }> | undefined {
  const [only, other] = rules
    .flatMap(({ claim }) => (claim.is === 'constraint' ? conjunctsOf(claim.rules[0].requirement) : []))
    .flatMap((part) => (part.is === 'values' ? part.each : []))
    .flatMap((one) => (one.is === 'facet' && one.facet.name === 'pattern' ? one : []));
  return other || only?.flags ? undefined : only;
}

/** What one part of a constraint asks of the values. */
function constraintNotes(requirement: Requirement, context: Context, pattern?: Requirement): Part[] {
  const scope = { context, isInner: true };
  switch (requirement.is) {
    case 'values': {
      const each = requirement.each.filter((one) => one !== pattern);
      return each.length > 0 ? predicationsOf(each, scope).map(noteOf) : [];
    }
    case 'includes':
      return [followed(words('one of them is'), literal(requirement.value, context))];
    case 'unique-language':
      return [words('at most one in each language')];
    case 'qualified': {
      const amount = counting(requirement);
      const inner = { ...scope, plural: isPlural(amount) };
      const said = predicationsOf(conjunctsOf(requirement.shape), inner);
      return [followed(noun('value', amount), stating(pronoun('that', inner.plural), said, inner))];
    }
    default:
      return [clause({ cat: 'implicit', number: 'singular' }, predicationOf(requirement, scope))];
  }
}

/** `isSingle`: there is at most one value, so what holds of one holds of all. */
function restrictionNotes(restriction: Restriction, isSingle: boolean, context: Context): Part[] {
  const { demand, filler } = restriction;
  const [value, bounds] = [valueIn(restriction), boundsOf(restriction)];
  if (value || demand === 'self') {
    const named = value ? literal(value, context) : words('the thing itself');
    return [isSingle ? named : followed(words('one of them is'), named)];
  }
  if (filler.is === 'anything') return [];
  if (isSingle && (!bounds || (bounds.min === 1 && bounds.max !== 0))) return [anyOf(filler, context)];
  if (!bounds) return [followed(words('only'), phraseFor(filler, PLURAL, context))];
  const isIdle = !bounds.min && bounds.max === undefined;
  return [
    isIdle
      ? followed(words('may include'), phraseFor(filler, PLURAL, context))
      : phraseFor(filler, counting(bounds), context),
  ];
}

/** What the values must be, in notes that semicolons keep apart. */
export function valuesCell(row: RuleRow, context: Context): string {
  const isSingle = boundsOfRow(row).max === 1;
  const notesOf = ({ claim }: Fact): Part[] => {
    if (claim.is === 'constraint')
      return conjunctsOf(claim.rules[0].requirement)
        .toSorted((a, b) => Number(b.is === 'values') - Number(a.is === 'values'))
        .flatMap((part) => constraintNotes(part, context, patternOf(row)));
    return claim.is === 'subclass' && claim.expression.is === 'restriction'
      ? restrictionNotes(claim.expression, isSingle, context)
      : [];
  };
  const notes = [...new Set(row.rules.flatMap(notesOf).map((part) => written(part, context)))];
  return notes.join('; ');
}

/** Empty for the usual severity. */
export function severityCell({ rules: [first] }: RuleRow): string {
  if (first?.claim.is !== 'constraint') return '';
  const [{ force, severity }] = first.claim.rules;
  return severity?.text ?? (force === 'violation' ? '' : lists.severities[force]);
}
