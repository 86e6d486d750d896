// Chooses the wording of each of a subject's facts by the others in its sentence.
import type { Entity } from '../content/fact';
import type { Link } from '../content/meaning';
import type { Frame } from '../lexicon/frame';
import { isOwned, wordRun, type Circumstances, type Told, type Worded } from './links';
import { pronounFor } from './referring';
import { asType, endOfPeriod, PERIOD } from './variants';
import { wordingFor, type Context } from './wordings';

export interface Values {
  told: Told[];
  /** The property has values besides these. */
  partial: boolean;
}

/** How the subject comes up: as "which", as the last sentence's subject, named before, or for the first time. */
export type Standing = 'relative' | 'topic' | 'known' | 'new';

/** Whether possessives give way to verbs. Beside a verb or each other, "has a width of 5" beats "its width is 5". */
function wantsVerbs(
  links: readonly Link[],
  subject: Entity,
  context: Context,
  standing: Standing,
): Circumstances['asVerb'] {
  const possessives = (asVerb: Circumstances['asVerb']): number =>
    links.filter((link) => isOwned(link, context, { subject, asVerb, subjectFirst: true })).length;
  const hasVerb = possessives(false) < links.length;
  // A subject that could only be named again.
  if (!pronounFor(subject) && standing !== 'relative')
    return links.length > 1 || standing !== 'new' || (subject.person === true && 'listed');
  if (links.length > 1 && possessives(true) === 0) return true;
  if (hasVerb || standing === 'topic') return 'listed';
  // "The key of the mapping of the shop" would be one "of" too many.
  const isDescribed =
    !subject.statement && subject.key.startsWith('_:') && /^the .*( of |”$)|'s /.test(subject.text);
  return isDescribed && standing !== 'relative' ? 'always' : standing === 'known' && 'listed';
}

/** The frames that only a neighbour makes possible: "runs from" before an end, "of type" after a kind. */
function pairedFrames(runs: readonly Values[], subject: Entity, context: Context): (Frame | undefined)[] {
  const all = runs.map(({ told, partial }) => {
    const [{ link }] = told as [Told];
    const values = told.map((one) => one.link.value);
    const { frame, object } = wordingFor(link, context, values, subject);
    const isPlain = told.every(({ link: own }) => !own.period && !own.notes?.length && !own.denied);
    return {
      isKind: object === 'class' && !frame.owned,
      end: isPlain && !partial && told.length === 1 ? endOfPeriod(frame, link.value, subject) : undefined,
      type: isPlain ? asType(frame, values) : undefined,
    };
  });
  return all.map(({ end, type }, i) => {
    if (end === 'start' && all[i + 1]?.end === 'end') return PERIOD.start;
    if (end === 'end' && all[i - 1]?.end === 'start') return PERIOD.end;
    return all[i - 1]?.isKind ? type : undefined;
  });
}

export function wordTogether(
  runs: readonly Values[],
  subject: Entity,
  context: Context,
  standing: Standing,
): Worded[] {
  const frames = pairedFrames(runs, subject, context);
  const links = runs.flatMap(({ told }, i) => (frames[i] ? [] : (told[0]?.link ?? [])));
  const asVerb = wantsVerbs(links, subject, context, standing) || (links.length < runs.length && 'listed');
  return runs.map(({ told, partial }, i) =>
    wordRun(told, context, { subject, partial, asVerb, subjectFirst: true, frame: frames[i] }),
  );
}
