/**
 * A key with the IRIs that came from a file's own address made relative again, so that it is the same wherever the
 * file is kept and whatever it is called. Literals are left alone.
 */
export function relativeKey(key: string, baseIri: string): string {
  if (!baseIri.startsWith('file:') || !key.includes('<file:')) return key;
  return key.replace(/"(?:[^"\\]|\\.)*"|<(file:[^<>]*)>/g, (whole, iri?: string) => {
    if (iri === undefined) return whole;
    if (iri === baseIri || iri.startsWith(`${baseIri}#`)) return `<${iri.slice(baseIri.length)}>`;
    const [from, to] = [baseIri.split('/').slice(0, -1), iri.split('/')];
    const differing = from.findIndex((segment, i) => segment !== to[i] || i === to.length - 1);
    const shared = differing < 0 ? from.length : differing;
    // With nothing in common beyond `file:///`, it was written as an absolute IRI.
    return shared <= 3 && shared < from.length
      ? whole
      : `<${'../'.repeat(from.length - shared) || './'}${to.slice(shared).join('/')}>`;
  });
}

/** The reverse, for the key of one IRI. */
export function absoluteKey(key: string, baseIri: string): string {
  const [, steps, rest = ''] = /^<(\.\/|(?:\.\.\/)+|(?=[#>]))(.*)$/.exec(key) ?? [];
  if (steps === undefined) return key;
  if (steps === '') return `<${baseIri}${rest}`;
  const up = steps === './' ? 0 : steps.length / '../'.length;
  return `<${baseIri
    .split('/')
    .slice(0, -1 - up)
    .join('/')}/${rest}`;
}
