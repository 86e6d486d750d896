const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** UTF-8, or UTF-16 where a byte order mark says so. Throws where the bytes are neither. */
export function decode(bytes: Uint8Array): string {
  const encoding = MARKS[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
  // Text has no zero bytes at its start, but UTF-16 without a mark and UTF-32 have.
  if (encoding ? bytes[2] === 0 && bytes[3] === 0 : bytes.subarray(0, 4).includes(0))
    throw new Error(
      'it is not UTF-8 text (it may be UTF-16 without a byte order mark, or binary). Save the file as UTF-8.',
    );
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const [before = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd');
    const line = before.split('\n').length;
    throw new Error(
      `line ${line} is not UTF-8 (it may be Latin-1 or Windows-1252). Save the file as UTF-8.`,
      { cause },
    );
  }
}
