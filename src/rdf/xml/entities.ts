// The entities that a DOCTYPE declares. Ontologies use them to shorten IRIs. None is ever read from a file or the network.

const LONGEST_VALUE = 2 ** 16;

/** All uses of entities together may add so many characters, or so many times the text's length if that is more. */
const MOST_ADDED = 2 ** 22;
const MOST_GROWTH = 4;

const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const DECLARATION = /<!--[^]*?-->|<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)/g;
const REFERENCE = /&([^\s&;<]{1,200});/g;

/** Thrown where entities would make the text too long to hold. */
export class EntityOverflow extends Error {}

export interface Entities {
  values: Map<string, string>;
  /** Why each of the others that are declared cannot be used. */
  refusals: Map<string, string>;
}

function characterOf(name: string): string | undefined {
  const code = /^#(x[\da-f]+|\d+)$/i.test(name) ? Number(name.replace('#', '0')) : undefined;
  if (code !== undefined) return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  return Object.hasOwn(PREDEFINED, name) ? PREDEFINED[name] : undefined;
}

export function entitiesOf(doctype: string, text: string): Entities {
  const declared = new Map<string, string | undefined>();
  for (const [, name, double, single] of doctype.matchAll(DECLARATION))
    if (name && !declared.has(name)) declared.set(name, double ?? single);

  const { values, refusals }: Entities = { values: new Map(), refusals: new Map() };
  let room = Math.max(MOST_ADDED, MOST_GROWTH * text.length);
  const overflow = (name: string): Error =>
    new EntityOverflow(
      `The entity &${name}; expands to more text than the limit allows. The file is not read.`,
    );
  const valueOf = (name: string, path: readonly string[]): string | undefined => {
    if (values.has(name) || refusals.has(name) || !declared.has(name)) return values.get(name);
    const written = declared.get(name);
    if (written === undefined)
      return void refusals.set(name, 'stands for another file, and such entities are never read');
    if (written.includes('<')) return void refusals.set(name, 'holds markup, which is not expanded');
    if (path.includes(name) || path.length > 20)
      return void refusals.set(name, 'is defined by itself, or through too many others');
    let length = written.length;
    const value = written.replace(REFERENCE, (_, inner: string) => {
      const part = characterOf(inner) ?? valueOf(inner, [...path, name]);
      if (part === undefined && !refusals.has(name))
        refusals.set(name, `uses &${inner};, which ${refusals.get(inner) ?? 'is not declared'}`);
      if ((length += part?.length ?? 0) > LONGEST_VALUE) throw overflow(name);
      return part ?? '';
    });
    if ((room -= value.length) < 0) throw overflow(name);
    if (!refusals.has(name)) values.set(name, value);
    return values.get(name);
  };
  for (const name of declared.keys()) valueOf(name, []);
  for (const [, name = ''] of text.matchAll(REFERENCE))
    if ((room -= values.get(name)?.length ?? 0) < 0) throw overflow(name);
  return { values, refusals };
}
