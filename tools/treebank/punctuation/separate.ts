import type { Context, Host } from '../context';
import type { Hosts } from './hosts';
import { isQuotation, type Mark } from './marks';

type Separator = Exclude<Host['setOff'], 'none' | undefined>;

/** Whether the second of a pair of commas or dashes is at `position`, or would vanish there. */
function closesPair(name: string, position: number, side: 'before' | 'after', context: Context): boolean {
  const marks = context.marksAt(position);
  if (side === 'before')
    return (
      position === 0 ||
      marks.some(
        (mark) =>
          mark.type === 'stop' || mark.name === name || mark.name === 'semicolon' || mark.name === 'colon',
      )
    );
  if (position === context.sentence.gaps.length - 1) return true;
  return marks.some(
    (mark) =>
      mark.type === 'stop' ||
      mark.name === name ||
      mark.name === 'semicolon' ||
      mark.name === 'colon' ||
      (name === 'comma' && mark.name === 'dash'),
  );
}

function setOff(mark: Mark, position: number, hosts: Hosts, context: Context): void {
  const name = mark.name as Separator;
  const [left, right] = [hosts.endingAt(position)[0], hosts.startingAt(position)[0]];
  const paired = name === 'comma' || name === 'dash';
  const isModifier = (host: Host | undefined): host is Host =>
    host !== undefined && !host.setOff && context.modifiers.has(host);
  const front = left && 'position' in left && left.position === 'front';

  if (
    paired &&
    isModifier(left) &&
    front &&
    closesPair(name, hosts.extentOf(left).start, 'before', context)
  ) {
    left.setOff = name;
    return;
  }
  if (paired && isModifier(right)) {
    const { end } = hosts.extentOf(right);
    const enclosed = hosts
      .endingAt(end)
      .some((host) => hosts.extentOf(host).start < position && host.parenthetical);
    if (enclosed || closesPair(name, end, 'after', context)) {
      right.setOff = name;
      const second = context.marksAt(end).find((other) => other.name === name);
      if (second && !enclosed && end < context.sentence.gaps.length - 1) second.taken = true;
      return;
    }
  }
  // A verb is a poor host: its auxiliaries would come before the mark.
  const leads = right && 'cat' in right && !right.setOff;
  const trails = !leads || (left && !left.setOff && (front || (isModifier(left) && !isModifier(right))));
  const host = trails ? (hosts.endingAt(position).find((each) => !each.setOff) ?? right) : right;
  if (!host) return;
  host.setOff = name;
  if (host !== right) host.setOffSide = 'after';
  else if (paired) host.setOffSide = 'before';
}

/** Makes commas, dashes, hyphens and stops features of the constituents beside them. */
export function separate(hosts: Hosts, closers: ReadonlyMap<number, Host>, context: Context): void {
  const { gaps } = context.sentence;
  gaps.forEach((marks, position) => {
    marks.forEach((mark, index) => {
      if (mark.type === 'open' || mark.type === 'close') return;
      const moves = mark.name === 'comma' || mark.name === 'period';
      if (moves && marks.slice(0, index).some((other) => other.type === 'close' && isQuotation(other))) {
        context.style.stops = 'outside';
      }
      if (mark.taken) return;
      mark.taken = true;
      const closing = marks.slice(index + 1).filter((other) => other.type === 'close');
      const enclosed = closing.length > 0 && !(moves && closing.every(isQuotation));
      const host = (enclosed ? closers.get(position) : undefined) ?? hosts.endingAt(position)[0];
      if (mark.type === 'link') {
        if (host) host.link = mark.name as Host['link'];
      } else if (enclosed || mark.type === 'stop' || position === gaps.length - 1) {
        if (host) host.ending = mark.name as Host['ending'];
      } else {
        setOff(mark, position, hosts, context);
      }
    });
  });
}
