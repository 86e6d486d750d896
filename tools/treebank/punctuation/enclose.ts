import type { Host } from '../context';
import type { Hosts } from './hosts';
import { type Enclosure, isQuotation } from './marks';

function mark(host: Host, enclosure: Enclosure, side?: 'opening' | 'closing'): void {
  if (isQuotation(enclosure)) {
    host.quoted = enclosure.name === 'single' ? (side ? `single-${side}` : 'single') : (side ?? true);
  } else {
    host.parenthetical = enclosure.name === 'square' ? (side ? `square-${side}` : 'square') : (side ?? true);
  }
}

/** Makes quotation marks and brackets features, and returns the description that closes at each word. */
export function enclose(enclosures: readonly Enclosure[], hosts: Hosts): Map<number, Host> {
  const closers = new Map<number, Host>();
  const free = (enclosure: Enclosure) => (host: Host) =>
    !(isQuotation(enclosure) ? host.quoted : host.parenthetical);
  const partial: Enclosure[] = [];
  for (const enclosure of enclosures.toReversed()) {
    const { start, end } = enclosure;
    const host = hosts
      .startingAt(start)
      .filter(free(enclosure))
      .find((candidate) => hosts.extentOf(candidate).end === end);
    if (host && end !== undefined) {
      mark(host, enclosure);
      closers.set(end, host);
    } else {
      partial.push(enclosure);
    }
  }
  // The marks enclose no one constituent: the first one inside opens them, and the last closes them.
  for (const enclosure of partial) {
    const { start = 0, end = Infinity } = enclosure;
    const inside = (host: Host): boolean =>
      hosts.extentOf(host).start >= start && hosts.extentOf(host).end <= end;
    const pick = (candidates: readonly Host[]): Host | undefined => {
      const unmarked = candidates.filter(free(enclosure));
      return unmarked.find(inside) ?? unmarked.at(-1);
    };
    const opener = pick(hosts.startingAt(enclosure.start));
    const closer = pick(hosts.endingAt(enclosure.end).filter((host) => host !== opener));
    // Half of a pair would be worse than none.
    if (enclosure.start !== undefined && enclosure.end !== undefined && !(opener && closer)) continue;
    if (opener) mark(opener, enclosure, 'opening');
    if (closer) mark(closer, enclosure, 'closing');
    if (closer && !closers.has(end)) closers.set(end, closer);
  }
  return closers;
}
