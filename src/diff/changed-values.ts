// A value that has become another.
import { pluralOf } from '../grammar/morphology/noun';
import { code, quoted, words } from '../markup/marked-text';
import type { Triple } from '../rdf/graph';
import type { Literal, Term } from '../rdf/terms';
import { languageOf } from './differences';
import { IT, LONG_TEXT, type Edit, type Who, type Wording } from './edit';
import { editsIn } from './text-edits';
import type { Version, Versions } from './version';
import { factOf, predicateOf, withAdverb } from './grammar-sentences';
import { listed } from './words';
import { exactly, NARROWER, nounInLanguage, nounOrLabel, valueNounOf, valueOf } from './value-words';

/** Of a longer address, only the part that changed is given. */
const LONG_ADDRESS = 40;

/** What happened to a text, where "changed from … to …" would not show it. */
function changeOfText(old: Literal, now: Literal, version: Version): ((owned: string) => string) | undefined {
  const [a, b] = [words(old.value), words(now.value)];
  if (old.value === now.value || old.language !== now.language) return undefined;
  if (a === b) return (owned) => `${owned} changed only in its spacing.`;
  if (a === '') return (owned) => `${owned}, which was empty, is now ${quoted(b)}.`;
  if (b === '') return (owned) => `${owned}, which was ${quoted(a)}, is now empty.`;
  if (Math.max(a.length, b.length) <= LONG_TEXT || !/\s/.test(a + b)) return undefined;
  if (b.startsWith(`${a} `)) return (owned) => `${owned} was extended with ${quoted(b.slice(a.length))}`;
  const edits = editsIn(a, b);
  return (owned) => (edits ? `in ${owned}, ${listed(version, edits)}.` : `${owned} now reads: ${quoted(b)}`);
}

function changeOfTag({ language: from }: Literal, { language: to }: Literal): string {
  if (!to) return `no longer has the language tag ${code(from)}`;
  return `now has the language tag ${code(to)}${from && ` instead of ${code(from)}`}`;
}

/** The starts that two addresses differ in, where their paths end alike. */
function changedStart(old: string, now: string): [string, string] | undefined {
  const [olds, news] = [old.split('/'), now.split('/')];
  const shared = olds.toReversed().findIndex((part, i) => part !== news.at(-1 - i));
  const end = shared > 0 ? olds.slice(-shared).join('/') : '';
  const areAddresses = [old, now].every((text) => /^https?:\S+$/.test(text));
  return areAddresses && end.length > 0 && shared < olds.length - 2
    ? [old.slice(0, -end.length), now.slice(0, -end.length)]
    : undefined;
}

/** The two values in words that differ. */
function contrasted(old: Triple, now: Triple, { before, after }: Versions): [string, string] {
  const typeOf = (term: Term): string =>
    term.termType === 'Literal' ? term.datatype.value + term.language : term.termType;
  const [a, b] = [old.object, now.object];
  const isSameType = a.termType === 'Literal' && typeOf(a) === typeOf(b);
  const ways: [string, string][] = [
    ...(a.value === b.value ? [] : [[valueOf(old, before), valueOf(now, after)] as [string, string]]),
    isSameType ? [code(a.value), code(b.value)] : [exactly(a, before), exactly(b, after)],
  ];
  // A name beside an IRI would hide how the two differ.
  const isMixed =
    a.termType === 'NamedNode' &&
    b.termType === 'NamedNode' &&
    (valueOf(old, before) === exactly(a, before)) !== (valueOf(now, after) === exactly(b, after));
  return ways.slice(isMixed ? -1 : 0).find(([from, to]) => from !== to) ?? [code(a.value), code(b.value)];
}

export function changedValue(old: Triple, now: Triple, versions: Versions): Wording & Pick<Edit, 'renames'> {
  const { before, after } = versions;
  const [a, b] = [old.object, now.object];
  const isOnly =
    after.graph.aboutBy(now.subject, now.predicate.value).filter((one) => languageOf(one) === languageOf(now))
      .length === 1;
  const noun = (languageOf(old) === languageOf(now) ? nounInLanguage : nounOrLabel)(now, after);
  const owned = (who: Who): string => (isOnly ? who.owning(noun) : `one of ${who.owning(pluralOf(noun))}`);
  if (a.termType === 'Literal' && b.termType === 'Literal') {
    const change = changeOfText(a, b, after);
    const frame = (who: Who, nouns: string): string => change?.(who.owning(nouns)) ?? '';
    if (change)
      return {
        say: (who) => change(owned(who)),
        ...(isOnly && change('').startsWith('in ') && { joins: { key: change(''), part: noun, frame } }),
      };
    if (a.value === b.value && (a.language || b.language))
      return {
        say: (who) =>
          `${who.owning(nounOrLabel(now, after))}${a.value.length > LONG_TEXT ? '' : `, ${quoted(a.value)},`} ${changeOfTag(a, b)}.`,
      };
  }
  if (a.value !== b.value && a.value.length > LONG_TEXT && a.value.toLowerCase() === b.value.toLowerCase())
    return { say: (who) => `${owned(who)} changed only in upper and lower case.` };
  const move =
    a.termType === b.termType && a.value.length > LONG_ADDRESS ? changedStart(a.value, b.value) : undefined;
  if (move)
    return { say: (who) => `${owned(who)} now starts with ${code(move[1])} instead of ${code(move[0])}.` };
  const [from, to] = contrasted(old, now, versions);
  const narrower = NARROWER.get(now.predicate.value);
  if (narrower) return { say: ({ name }) => `${name} is now ${narrower} of ${to} instead of ${from}.` };
  const isName = (triple: Triple, { source }: Version): boolean =>
    source.content.labels.tripleOf(triple.subject) === triple;
  if (isName(old, before) && isName(now, after) && a.value !== b.value && !after.isPart(now.subject))
    return {
      say: (who) => (who === IT ? `it was renamed from ${from}.` : `${from} was renamed ${to}.`),
      lists: { heading: (subjects) => `${subjects} were renamed`, value: `formerly ${from}` },
      renames: true,
    };
  const said =
    valueNounOf(now, after) || b.termType === 'Literal'
      ? undefined
      : predicateOf([factOf(now, after)], after);
  const predicate = said && to === valueOf(now, after) && withAdverb(said, 'now');
  if (predicate) return { say: ({ name }) => `${name} ${predicate} instead of ${from}.` };
  const change = `from ${from}${/, \d{4}$/.test(from) ? ',' : ''} to ${to}`;
  return {
    say: (who) => `${owned(who)} changed ${change}.`,
    ...(isOnly && {
      joins: { key: change, part: noun, frame: (who, nouns) => `${who.owning(nouns)} changed ${change}.` },
      lists: { heading: (subjects) => `the ${noun} changed for ${subjects}`, value: change },
    }),
  };
}
