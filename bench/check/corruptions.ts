import type { Random } from '../random';
import type { Entry, RawTriple, Reference } from '../webnlg/corpus';

export const CORRUPTIONS = [
  'swapped arguments',
  'changed value',
  'dropped clause',
  'negation',
  'added claim',
] as const;
export type Corruption = (typeof CORRUPTIONS)[number];

/** Swapping their arguments changes nothing. */
const SYMMETRIC = /related|spouse|associated|similar|sibling|variation/i;

/** Claims with no name or number in them, which only the relation gives away. */
const BARE_CLAIMS = [
  'is very popular with tourists',
  'has won several prizes',
  'was destroyed by fire',
  'is closed to the public',
  'went bankrupt',
];

function escaped(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

function anyOf(names: readonly string[]): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\d])(${names
      .toSorted((a, b) => b.length - a.length)
      .map(escaped)
      .join('|')})(?![\\p{L}\\d])`,
    'gu',
  );
}

/** How a text names an entity, by the corpus's own marks, where it has just one way. */
function nameIn({ mentions, text }: Reference, entity: string): string | undefined {
  const names = new Set(
    mentions
      .filter((one) => one.entity === entity && one.type === 'name')
      .map((one) => one.text.replace(/^(the|an?) | ?'s$/gi, '')),
  );
  const [name, other] = names;
  const isInAnother = mentions.some((one) => one.entity !== entity && one.text.includes(name ?? ''));
  return name && !other && !isInAnother && anyOf([name]).test(text) ? name : undefined;
}

/** Makes true texts false by editing their strings. It shares no code with the checker. */
export class Corrupter {
  constructor(
    private readonly entries: readonly Entry[],
    private readonly random: Random,
  ) {}

  /** Undefined where the text gives no hold for this kind. */
  corrupt(kind: Corruption, entry: Entry, reference: Reference): string | undefined {
    const { text } = reference;
    const triple = this.pick(entry.triples) as RawTriple;
    const [subject, object] = [nameIn(reference, triple[0]), nameIn(reference, triple[2])];
    if (!subject || !object) return undefined;
    if (kind === 'added claim') return this.withClaim(entry, text, subject);
    if (kind === 'swapped arguments')
      return SYMMETRIC.test(triple[1])
        ? undefined
        : text.replace(anyOf([subject, object]), (name) => (name === subject ? object : subject));
    if (kind === 'changed value') {
      const others = this.entries
        .flatMap(({ triples }) => triples)
        .filter(([, predicate]) => predicate === triple[1])
        .map(([, , value]) => value.replace(/_/g, ' ').replace(/"| \(.*/g, ''));
      const value = /\d/.test(object)
        ? object.replace(/[1-9](?=[^1-9]*$)/, (digit) => String((Number(digit) % 8) + 1))
        : this.pick(
            others.filter((one) =>
              one.split(' ').every((word) => !text.toLowerCase().includes(word.toLowerCase().slice(0, 4))),
            ),
          );
      return value && value !== object ? text.replace(anyOf([object]), () => value) : undefined;
    }
    const [place, again] = text.matchAll(anyOf([object]));
    if (!place || again) return undefined;
    const [before, after] = [text.slice(0, place.index), text.slice(place.index + object.length)];
    if (kind === 'negation') {
      const denied = before.replace(
        /\b(is|was|are|were)( (?!(?:.* )?(?:and|who|which|where|that) )[a-z ]*)$/,
        '$1 not$2',
      );
      return denied === before ? undefined : denied + object + after;
    }
    const kept = before.replace(/(, | and | which |(?<=\.) )(?!.*(, | and | which |\. )).*$/, '');
    return kept === before
      ? undefined
      : `${kept}${/(, | and |\.( |$)).*/.exec(after)?.[0] ?? '.'}`.replace(/\.[.,]/, '.');
  }

  private pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.random.next() * items.length)];
  }

  /** A sentence about another subject, said of this one; or a claim with no value, or with one that the text has already. */
  private withClaim(entry: Entry, text: string, subject: string): string | undefined {
    const lender = this.pick(
      this.entries.filter(({ triples, category }) => triples.length === 1 && category !== entry.category),
    );
    const [reference, [[theirs = '', , value = ''] = []] = []] = [lender?.references[0], lender?.triples];
    const name = reference && nameIn(reference, theirs);
    if (!name || entry.triples.flat().includes(value) || !reference.text.startsWith(`${name} `))
      return undefined;
    const known = this.pick(entry.triples)?.[2].replace(/_/g, ' ') ?? '';
    const claim = this.pick([
      reference.text.slice(name.length + 1).replace(/\.$/, ''),
      reference.text.slice(name.length + 1).replace(/\.$/, ''),
      this.pick(BARE_CLAIMS),
      /^\p{Lu}[\p{L} ]+$/u.test(known) && known !== subject
        ? `${this.pick(['was sued by', 'was sold to', 'is named after'])} ${known}`
        : undefined,
    ]);
    if (!claim) return undefined;
    return this.random.chance(0.5)
      ? `${text.replace(/\.?$/, '.')} ${subject} ${claim}.`
      : `${text.replace(/\.$/, '')}, and ${subject} ${claim}.`;
  }
}
