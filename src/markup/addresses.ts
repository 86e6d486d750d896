// Which text is an address that may be linked, and how it is shown.
import type { Run } from './flow';

const LONGEST_SHOWN = 48;
const SHORTEST_END = 24;

const WEB_ADDRESS = /\bhttps?:\/\/[^\s<>"“”`]+/g;

/** Only these schemes become links. */
export function isSafeAddress(text: string): boolean {
  return /^(https?:\/\/|mailto:)\S+$/.test(text);
}

/** The target of a link, where the whole text is a web or email address. */
export function addressIn(text: string): string | undefined {
  if (isSafeAddress(text)) return text;
  return /^[^\s@:/]+@[^\s@/]+\.\w+$/.test(text) ? `mailto:${text}` : undefined;
}

/** An address without its scheme, "www." and last slash. Escaped letters are decoded, but never those of the host. */
export function bareAddress(address: string): string {
  return address
    .replace(/^(https?:\/\/(www\.(?=[^/]+\.))?|mailto:)/, '')
    .replace(/(?<=.)[/#]$/, '')
    .replace(/\/.*/, (path) =>
      path.replace(/(%[89a-f][\da-f])+/gi, (escaped) => {
        try {
          const letters = decodeURIComponent(escaped);
          return /^\p{L}+$/u.test(letters) ? letters : escaped;
        } catch {
          return escaped;
        }
      }),
    );
}

/** A long address keeps its whole host, which says where it leads, and its end: "example.org/…/tides.csv". */
export function shortAddress(address: string): string {
  const bare = bareAddress(address);
  const [, host = '', path = ''] = /^([^/?#]*)(.*)$/.exec(bare) ?? [];
  if (bare.length <= LONGEST_SHOWN) return bare;
  const last = /[/#][^/#]+$/.exec(path.slice(-LONGEST_SHOWN))?.[0] ?? '';
  const room = Math.max(SHORTEST_END, LONGEST_SHOWN - host.length, last.length);
  const end = [...path].slice(-room).join('');
  const cut = end.search(/[/#].{3}/);
  const short = `${host}/…${cut < 0 ? end.replace(/^[^-_.?&=+]{0,12}[-_.?&=+]/, '') : end.slice(cut)}`;
  return short.length + 4 < bare.length ? short : bare;
}

export function isShortFormOf(text: string, address: string): boolean {
  return /^https?:/.test(address) && (text === shortAddress(address) || text === bareAddress(address));
}

/** A link that shows an address by its short form. */
export function addressRun(text: string, href = text): Run {
  return { text: shortAddress(text), href, plain: text };
}

/** Leaves out the punctuation that follows an address in a sentence. A bracket stays if the address opened it. */
function withoutPunctuation(found: string): string {
  const count = (mark: string): number => found.split(mark).length - 1;
  const spare: Record<string, number> = { ')': count(')') - count('('), ']': count(']') - count('[') };
  let end = found.length;
  for (; ; end--) {
    const last = found.charAt(end - 1);
    if (!/[.,;:!?'’*]/.test(last) && !((spare[last] = (spare[last] ?? 0) - 1) >= 0)) break;
  }
  return found.slice(0, end);
}

/** A text with each web address in it as a link. A template such as `https://example.org/{id}` leads nowhere. */
export function withAddressesLinked(text: string, linkOf: (address: string) => Run): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(WEB_ADDRESS)) {
    const address = withoutPunctuation(found);
    if (!isSafeAddress(address) || address.includes('{')) continue;
    runs.push({ text: text.slice(done, index) }, linkOf(address));
    done = index + address.length;
  }
  return [...runs, { text: text.slice(done) }].filter((run) => run.text !== '');
}
