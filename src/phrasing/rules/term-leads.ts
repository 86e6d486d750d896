// The first sentence about a class, a property or a SKOS concept.
import { linkIn, type Entity, type Fact } from '../../content/fact';
import { summaryOfClass, type ClassExpression } from '../../content/owl/claims';
import { leadRoleOf, termLedBy, type LeadRole } from '../../content/rules/term-leads';
import {
  canBe,
  headOf,
  isEnglishWord,
  isTechnicalWord,
  mayBeUncounted,
} from '../../content/words/word-classes';
import { isCountable, nameOf } from '../entities';
import { anyOf, isBrief } from '../owl/classes';
import { be, clause, followed, joined, noun, pronoun, sharing, words, type Part } from '../parts';
import type { Referring } from '../referring';
import { isMassNoun, type Context } from '../wordings';
import { A, counterOf } from './counting';
import { literal, standingOut } from './literals';
import lists from './words.json';

/** One sentence's facts, by their roles. */
class Roles {
  constructor(
    readonly facts: readonly Fact[],
    readonly context: Context,
  ) {}

  of(...roles: LeadRole[]): Fact[] {
    return this.facts.filter((fact) => roles.some((role) => role === leadRoleOf(fact)));
  }

  /** A phrase for each fact's value. */
  objects(facts: readonly Fact[], word: (fact: Fact, context: Context) => Part): Part[] {
    return facts.map((fact) => {
      const number = this.facts.indexOf(fact);
      const part = word(fact, { ...this.context, inside: number });
      const code = fact.object.kind === 'code' && part.cat === 'proper';
      return this.context.marks.on(part, [{ fact: number, role: 'object', ...(code && { code }) }]);
    });
  }

  subject(part: Part, { kind }: Entity): Part {
    const code = kind === 'code' && part.cat === 'proper';
    return this.context.marks.on(
      part,
      this.facts.map((_, fact) => ({ fact, role: 'subject', ...(code && { code }) })),
    );
  }
}

/** Whether "a" and "a kind of" can stand before a class's noun. */
function isCommonNoun(name: string): boolean {
  const head = headOf(name);
  const isNoun = canBe(head, 'noun') || isTechnicalWord(head) || !isEnglishWord(head);
  return (
    /^\p{L}[\p{L}'-]*( \p{L}[\p{L}'-]*){0,4}$/u.test(name) &&
    !/\p{Ll}\p{Lu}/u.test(name) &&
    isNoun &&
    (isCountable(name) || isMassNoun(name))
  );
}

type Named = Extract<ClassExpression, { is: 'named' }>;

function sideOf({ claim }: Fact, side: 'subject' | 'expression'): Named {
  return (claim as Record<typeof side, ClassExpression>)[side] as Named;
}

/** Whether a class is named as a model or a standard is: "HPM", "Zephyr H2S sensor". */
function isModelName({ kind, text, isUnnamed }: Entity): boolean {
  return kind === 'name' && !isUnnamed && /\p{Lu}[\p{Lu}\d]/u.test(text);
}

/**
 * "A ferry is a kind of boat", "Meat is a kind of food", "HPM is a kind of sensor", or with names that are no such nouns,
 * "Mild is a subclass of Spiciness".
 */
function classLead(roles: Roles, subject: Entity, short: Part | undefined): Part {
  const parents = roles.facts.map((fact) => sideOf(fact, 'expression').noun);
  const own = sideOf(roles.facts[0] as Fact, 'subject').noun;
  const isLowerCase = (name: string): boolean => !/^\p{Lu}\p{Ll}/u.test(name);
  const isKnown = isEnglishWord(headOf(own)) || isTechnicalWord(headOf(own));
  const areNouns =
    isKnown &&
    [own, ...parents].every((name) => isCommonNoun(name) && isLowerCase(name) === isLowerCase(own));
  // "A blood type is a kind of type", and "an ISO code list is a kind of concept", which is a term's own class.
  const isOfKinds = parents.some((name) => lists.wordsForKinds.includes(headOf(name)));
  const name = short?.cat === 'proper' || short?.cat === 'pronoun' ? short : standingOut(subject);
  const isModel = isModelName(subject) && parents.every((one) => isCommonNoun(one) && isLowerCase(one));
  if ((areNouns || isModel) && parents.length <= 2 && !isOfKinds && !subject.isAlsoIndividual) {
    const kinds = roles.objects(roles.facts, (fact) => noun(sideOf(fact, 'expression').noun));
    const generic = noun(own, mayBeUncounted(own) || counterOf(own) ? {} : A);
    return clause(
      roles.subject(areNouns ? generic : name, subject),
      be(joined(kinds.map((kind) => followed(words('a kind of'), kind)))),
    );
  }
  const names = roles.objects(roles.facts, (fact, { marks, inside = 0 }) => {
    const { term, noun: name } = sideOf(fact, 'expression');
    const part = term ? standingOut(term) : words(name);
    return term?.kind === 'code' ? marks.on(part, [{ fact: inside, role: 'object', code: true }]) : part;
  });
  return clause(roles.subject(name, subject), be(words('a subclass of'), joined(names)));
}

function classIn(fact: Fact): ClassExpression {
  const value = linkIn(fact)?.value;
  return value?.is === 'class' ? value.expression : { is: 'anything' };
}

function isData(expression: ClassExpression): boolean {
  if (expression.is === 'or') return expression.of.some(isData);
  return expression.is === 'named' ? expression.isDatatype === true : expression.is === 'one-of';
}

/** More classes than this, which all apply at once, are listed by name. */
const MOST_AS_NOUNS = 4;

/** "a pizza", or "something that belongs to each of the classes Dish, Food, …". */
function memberOf(expression: ClassExpression, context: Context): Part {
  const all = expression.is === 'and' ? expression.of : [];
  const terms = all.flatMap((one) => (one.is === 'named' && !one.isDatatype ? (one.term ?? []) : []));
  if (terms.length <= MOST_AS_NOUNS || terms.length < all.length) return anyOf(expression, context);
  const names = terms.map((term) => (term.kind === 'code' ? literal(term, context) : standingOut(term)));
  return followed(pronoun('something'), words('that belongs to each of the classes'), joined(names));
}

/** "The property “has base” links a pizza to a dough", or "…applies to a pizza and takes an integer as its value". */
function propertyLead(roles: Roles, subject: Entity, short: Part | undefined): Part {
  const [kinds, domains, ranges] = [
    roles.of('property'),
    roles.of('domain', 'expected domain'),
    roles.of('range', 'expected range'),
  ];
  const isExpected = roles.of('domain', 'range').length === 0;
  const isShort = (side: Fact[]): boolean =>
    side.map(classIn).every((one) => isBrief(one) && !('facets' in one)) && (isExpected || side.length === 1);
  // All of several domains apply at once, but any one of schema.org's will do.
  const phraseFor = (side: Fact[]): Part => {
    const classes = roles.objects(side, (fact, context) => memberOf(classIn(fact), context));
    if (isExpected || classes.length === 1) return joined(classes, 'or');
    const opening = words(classes.length === 2 ? 'that is both' : 'that is at once');
    return followed(pronoun('something'), opening, joined(classes));
  };
  const verb = (lex: string, isFirst: boolean, ...rest: Part[]): Parameters<typeof clause>[1] =>
    isExpected
      ? be(words(isFirst ? `expected to ${lex}` : `also expected to ${lex}`), ...rest)
      : { verb: { lex }, rest };

  const nouns = roles.objects(kinds, ({ object }) => noun(object.text));
  const name = roles.subject(short?.cat === 'proper' ? short : standingOut(subject), subject);
  const opening =
    short && short.cat !== 'proper' && kinds.length === 0
      ? roles.subject(short, subject)
      : followed(words('the'), nouns.length > 0 ? joined(nouns) : words('property'), name);

  const hasBoth = domains.length > 0 && ranges.length > 0;
  const isValued =
    ranges.some((fact) => isData(classIn(fact))) || /^(data|annot)/i.test(kinds[0]?.object.text ?? '');
  if (hasBoth && !isValued && isShort(domains) && isShort(ranges)) {
    const [from, to] = [domains, ranges].map((side) => side.map(({ object }) => object.key).join());
    const only = domains.length === 1 && from === to ? classIn(domains[0] as Fact) : undefined;
    if (only?.is !== 'named' || !isCountable(only.noun) || counterOf(only.noun))
      return clause(opening, verb('link', true, phraseFor(domains), words('to'), phraseFor(ranges)));
    const one = roles.objects(domains, () => noun(only.noun, { determiner: 'one' }));
    const another = roles.objects(ranges, () => words('another'));
    return clause(opening, verb('link', true, ...one, words('to'), ...another));
  }
  const applies = (): Parameters<typeof clause>[1] => verb('apply', true, words('to'), phraseFor(domains));
  if (ranges.length === 0) return clause(opening, applies());
  const saysValue = ranges.every(
    (fact) => / value$/.test(summaryOfClass(classIn(fact))) && isData(classIn(fact)),
  );
  const value = isShort(ranges)
    ? [phraseFor(ranges), ...(saysValue ? [] : [words('as its value')])]
    : [words('as its value'), phraseFor(ranges)];
  if (!hasBoth) return clause(opening, verb('take', true, ...value));
  if (isExpected)
    return clause(
      opening,
      verb('apply', true, words('to'), phraseFor(domains), words('and to take'), ...value),
    );
  const takes = verb('take', false, ...value);
  return isShort(domains)
    ? sharing(opening, [applies(), takes])
    : joined([clause(opening, applies()), clause({ cat: 'pronoun' }, takes)], 'and', true);
}

/** "the Knot Thesaurus", but "the scheme Knots", whose name does not say what it is. */
function schemePhrase(roles: Roles, facts: readonly Fact[]): Part {
  const isEvident = ({ object: { text, isUnnamed } }: Fact): boolean =>
    isUnnamed === true || /^the /i.test(text) || lists.wordsForSchemes.includes(headOf(text));
  if (!facts.every(isEvident))
    return followed(
      words(facts.length > 1 ? 'the schemes' : 'the scheme'),
      joined(roles.objects(facts, ({ object }) => standingOut(object))),
    );
  const names = roles.objects(facts, ({ object }) =>
    nameOf({ ...object, definite: !/^the /i.test(object.text) }),
  );
  return joined(names);
}

/** "Sheet Bend, also known as Weaver's Knot, is a concept in the Knot Thesaurus and falls under Bend." */
function conceptLead(roles: Roles, subject: Entity, short: Part | undefined): Part {
  const names = (role: LeadRole): Part[] =>
    roles.objects(roles.of(role), ({ object }) => standingOut(object));
  const [aliases, broader, schemes] = [names('alias'), names('broader'), roles.of('scheme', 'top')];
  const isShort = short && (short.cat === 'proper' || aliases.length === 0);
  const name = roles.subject(isShort ? short : standingOut(subject), subject);
  const [kind = noun('concept', A)] = roles.objects(roles.of('concept'), () => noun('concept', A));
  const aside: Part | false = aliases.length > 0 && {
    cat: 'fragment',
    head: followed(words('also known as'), joined(aliases, 'or')),
    setOff: 'comma',
  };
  if (schemes.length + broader.length === 0) return clause(name, be(followed(kind, aside)));
  const opening = followed(name, aside);
  const isTop = roles.of('top').length > 0;
  const falls = { verb: { lex: 'fall' }, rest: [words('under'), joined(broader)] };
  if (schemes.length === 0) return clause(opening, be(followed(kind, clause(pronoun('that'), falls))));
  const place = isTop
    ? be(words('a top-level concept of'), schemePhrase(roles, schemes))
    : be(kind, words('in'), schemePhrase(roles, schemes));
  return sharing(opening, broader.length > 0 ? [place, falls] : [place]);
}

const LEADS = new Map([
  ['class', classLead],
  ['property', propertyLead],
  ['concept', conceptLead],
]);

/** A planned sentence that introduces a term. Undefined for any other. */
export function termLeadOf(facts: readonly Fact[], context: Context, referring: Referring): Part | undefined {
  const kind = termLedBy(facts) ?? '';
  const [lead, { subject, leadsTerm }] = [LEADS.get(kind), facts[0] as Fact];
  // What a group shares is said of "each property", which is no term.
  if (!lead || !/^[<_]/.test(subject.key) || (kind === 'concept' && !leadsTerm)) return undefined;
  const part = lead(new Roles(facts, context), subject, referring.opening(subject, 'subject'));
  // After "A ferry is a kind of boat", "it" would be a ferry and not the class.
  referring.endSentence(
    kind === 'class' && !isModelName(subject) && !subject.isAlsoIndividual ? [] : [subject],
    facts.map(({ object }) => object),
  );
  return part;
}
