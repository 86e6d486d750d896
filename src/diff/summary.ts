import { groupBy } from '../content/group-by';
import { headOf } from '../content/words/word-classes';
import { numberText } from '../content/words/words';
import type { Term } from '../rdf/terms';
import type { Change } from './change';
import type { Version, Versions } from './version';
import { asSentence, counted, listed } from './words';
import { kindOf, nameOf, sharedKindOf } from './value-words';

const MOST_KINDS = 4;

/** "Three datasets and one catalog". */
function countsOf(subjects: readonly Term[], version: Version): string {
  const kinds = groupBy(subjects, (node) => headOf(kindOf(node, version)).toLowerCase()).sort(
    (a, b) => b.length - a.length,
  );
  const chief = kinds
    .filter((same) => sharedKindOf(same, version) !== 'subject')
    .slice(0, kinds.length > MOST_KINDS ? MOST_KINDS - 1 : undefined);
  const isCounted = new Set(chief.flat());
  const [other, ...more] = subjects.filter((node) => !isCounted.has(node));
  const counts = chief.map((same) => counted(same.length, sharedKindOf(same, version) ?? 'subject'));
  if (other)
    counts.push(
      more.length > 0
        ? counted(more.length + 1, chief.length > 0 ? 'other subject' : 'subject')
        : nameOf(other, version),
    );
  return listed(version, counts);
}

/** "Three datasets were added and one was removed." */
export function summaryOf(
  { added, removed, changed }: Record<Change['kind'], readonly Term[]>,
  { before, after }: Versions,
): string {
  const parts = [
    {
      subjects: added.filter((node) => !before.mentions(node)),
      version: after,
      verbs: ['was added', 'were added'],
    },
    {
      subjects: added.filter((node) => before.mentions(node)),
      version: after,
      verbs: ['is newly described', 'are newly described'],
    },
    {
      subjects: removed.filter((node) => !after.mentions(node)),
      version: before,
      verbs: ['was removed', 'were removed'],
    },
    {
      subjects: removed.filter((node) => after.mentions(node)),
      version: before,
      verbs: ['is no longer described', 'are no longer described'],
    },
    { subjects: changed, version: after, verbs: ['changed', 'changed'] },
  ].filter(({ subjects }) => subjects.length > 0);
  const kinds = parts.map(({ subjects, version }) => sharedKindOf(subjects, version));
  const clauses = parts.map(({ subjects, version, verbs }, i) => {
    const repeatsKind = kinds[i] !== undefined && kinds[i] !== 'subject' && kinds[i] === kinds[i - 1];
    return `${repeatsKind ? numberText(subjects.length) : countsOf(subjects, version)} ${verbs[Number(subjects.length > 1)]}`;
  });
  if (clauses.length === 0) return 'Nothing changed.';
  return (clauses.some((one) => one.includes(' and ')) ? clauses : [listed(after, clauses)])
    .map((one) => asSentence(`${one}.`))
    .join(' ');
}
