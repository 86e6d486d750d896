// Arranges the edits to the subjects that both versions have. What was done to several is said once.
import lemmatize from 'wink-lemmatizer';
import { groupBy } from '../content/group-by';
import { capitalised } from '../content/words/words';
import { unmarked } from '../markup/marked-text';
import type { Term } from '../rdf/terms';
import { rowsOf, type Change, type Section } from './change';
import { IT, type Edit, type Who } from './edit';
import type { Version } from './version';
import { asSentence, byName, counted, listed } from './words';
import { introduced, isShortName, namesOf, sharedKindOf } from './value-words';

/** More subjects than this are counted before they are named. */
export const FEW = 3;
/** More sentences about one subject, or longer ones, are a list under its name. */
const MOST_IN_PARAGRAPH = { sentences: 3, characters: 300 };

const EACH: Who = { name: 'each', owning: (noun) => `the ${noun}` };

interface Made {
  subject: Term;
  edit: Edit;
}

function named(subject: Term, version: Version): Who {
  const name = introduced(subject, version);
  return { name, owning: (noun) => (isShortName(name) ? `${name}'s ${noun}` : `the ${noun} of ${name}`) };
}

function subjectsOf(made: readonly Made[]): Term[] {
  return [...new Set(made.map(({ subject }) => subject))];
}

function countOf(subjects: readonly Term[], version: Version): string {
  return counted(subjects.length, sharedKindOf(subjects, version) ?? 'subject');
}

function changeOf(text: string, made: readonly Made[]): Change {
  const subjects = subjectsOf(made).map(({ key }) => key);
  return {
    kind: 'changed',
    subject: subjects[0] as string,
    ...(subjects.length > 1 && { subjects }),
    text: unmarked(asSentence(text)),
    before: rowsOf(made.flatMap(({ edit }) => edit.before)),
    after: rowsOf(made.flatMap(({ edit }) => edit.after)),
  };
}

/** An edit's sentence about several subjects: "Three ferries each now have a capacity of 9." */
function aboutAll(subjects: string, edit: Edit): string {
  const text = edit.say(EACH);
  const [, adverb = '', verb, rest = ''] = /^each (now |no longer )?(\S+) (.*)$/s.exec(text) ?? [];
  if (!verb) return `for ${subjects}, ${text}`;
  const each = /^((now|no longer) )?an? /.test(rest) && (verb === 'is' || /\d/.test(rest)) ? 'each ' : '';
  if (verb === 'is') return `${subjects} are ${each}${rest}`;
  return `${subjects} ${each}${adverb}${verb === 'has' ? 'have' : verb.endsWith('s') ? lemmatize.verb(verb) : verb} ${rest}`;
}

/** Each of `edits` was made to the same subjects. */
function addShared(section: Section, edits: readonly Made[][], version: Version): void {
  const subjects = subjectsOf(edits[0] ?? []);
  const [count, names] = [countOf(subjects, version), namesOf(subjects, version)];
  const texts = edits.map((same) => {
    const { edit } = same[0] as Made;
    const text =
      subjects.length <= FEW
        ? asSentence(aboutAll(names, edit))
        : `${asSentence(aboutAll(count, edit))} They are ${names}.`;
    section.changes.push(changeOf(text, same));
    return text;
  });
  const short = edits.map((same) =>
    asSentence(
      aboutAll(same[0]?.edit.say(EACH).startsWith('each ') ? 'they' : 'each', same[0]?.edit as Edit),
    ),
  );
  section.items.push(
    texts.length === 1
      ? (texts as [string])
      : [
          asSentence(`${subjects.length <= FEW ? names : `${count}, ${names},`} changed in the same ways:`),
          ...short,
        ],
  );
}

/** The same kind of value, but not the same value. */
function addListed(section: Section, made: readonly Made[], version: Version): void {
  for (const one of made) section.changes.push(changeOf(one.edit.say(named(one.subject, version)), [one]));
  const heading = made[0]?.edit.lists?.heading(countOf(subjectsOf(made), version));
  const lines = groupBy(made, ({ edit }) => edit.lists?.value ?? '').map(
    (same) => `${namesOf(subjectsOf(same), version)}: ${same[0]?.edit.lists?.value}`,
  );
  section.items.push([asSentence(`${heading}:`), ...lines.sort(byName)]);
}

function addOwn(section: Section, made: readonly Made[], version: Version): void {
  const { subject } = made[0] as Made;
  const who = named(subject, version);
  const again = version.source.content.entities.of(subject).person ? who : IT;
  const edits = groupBy(made, ({ edit }) => edit.say(who)).map((same) => {
    const { edit } = same[0] as Made;
    section.changes.push(changeOf(edit.say(who), same));
    return edit;
  });
  const sentences = groupBy(edits, (edit) => edit.joins?.key ?? edit.say(who)).map(
    ([first, ...more]) =>
      (own: Who): string => {
        const { joins } = first as Edit;
        const parts = [first, ...more].map((edit) => edit?.joins?.part ?? '');
        return asSentence(joins ? joins.frame(own, listed(version, parts)) : (first as Edit).say(own));
      },
  );
  const paragraph = sentences.map((say, i) => say(i === 0 ? who : again)).join(' ');
  const fits =
    sentences.length === 1 ||
    (sentences.length <= MOST_IN_PARAGRAPH.sentences && paragraph.length <= MOST_IN_PARAGRAPH.characters);
  section.items.push(
    fits ? [paragraph] : [`${capitalised(who.name)}:`, ...sentences.map((say) => say(again))],
  );
}

export function changedSubjects(edits: ReadonlyMap<Term, Edit[]>, version: Version): Section {
  const section: Section = { kind: 'changed', changes: [], items: [] };
  let open = [...edits].flatMap(([subject, own]) => own.map((edit) => ({ subject, edit })));
  /** Takes the edits that share a key with enough others. */
  const take = (keyOf: (edit: Edit) => string | undefined, isEnough: (same: Made[]) => boolean): Made[][] => {
    const groups = groupBy(
      open.filter(({ edit }) => keyOf(edit)),
      ({ edit }) => keyOf(edit) ?? '',
    ).filter(isEnough);
    const taken = new Set(groups.flat());
    open = open.filter((one) => !taken.has(one));
    return groups;
  };
  const alike = take(
    (edit) => edit.lists?.heading(''),
    (same) =>
      subjectsOf(same).length >= FEW && new Set(same.map(({ edit }) => edit.lists?.value)).size >= FEW,
  );
  const shared = take(
    (edit) => (edit.renames ? undefined : edit.say(EACH)),
    (same) => subjectsOf(same).length > 1,
  );
  for (const own of groupBy(open, ({ subject }) => subject.key)) addOwn(section, own, version);
  for (const together of groupBy(shared, (same) =>
    subjectsOf(same)
      .map(({ key }) => key)
      .join(),
  ))
    addShared(section, together, version);
  for (const same of alike) addListed(section, same, version);
  return section;
}
