import { isUtf8 } from 'node:buffer';

const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Editors save XML as UTF-8 and leave its declaration as it was, so that counts only for bytes that are not UTF-8. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 200)).toString('latin1');
  const [, label] = /^\s*<\?xml\s[^>]*encoding\s*=\s*["']((?!utf)[\w-]+)/i.exec(head) ?? [];
  return label && !isUtf8(bytes) ? label : undefined;
}

/** UTF-8, UTF-16 where a byte order mark says so, or what an XML declaration names. Throws where the bytes are none of them. */
export function decode(bytes: Uint8Array): string {
  const encoding = MARKS[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
  // Text has no zero bytes at its start, but UTF-16 without a mark and UTF-32 have.
  if (encoding ? bytes[2] === 0 && bytes[3] === 0 : bytes.subarray(0, 4).includes(0))
    throw new Error(
      'it is not UTF-8 text (it may be UTF-16 without a byte order mark, or binary). Save the file as UTF-8.',
    );
  const decoder = new TextDecoder(encoding ?? declaredEncoding(bytes), { fatal: true });
  try {
    // As a stream, since Node 20's shortcut reads Windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: decoder.encoding !== 'utf-8' }) + decoder.decode();
  } catch (cause) {
    const [before = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd');
    const line = before.split('\n').length;
    throw new Error(
      `line ${line} is not UTF-8 (it may be Latin-1 or Windows-1252). Save the file as UTF-8.`,
      { cause },
    );
  }
}
