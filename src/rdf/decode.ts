const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** UTF-8, or UTF-16 where a byte order mark says so. Throws where the bytes are neither. */
export function decode(bytes: Uint8Array): string {
  const encoding = MARKS[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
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
