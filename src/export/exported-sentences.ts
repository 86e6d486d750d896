// Tells an edited region's own sentences from those that were exported. Today's export cannot tell, since the models
// or an earlier release may have worded the region.
import { createHash } from 'node:crypto';
import { proseOf } from '../describe/markdown-text';
import { textHash, type Region } from './regions';

const HASH_LENGTH = 4;
/** A longer region would make its marker too long. */
const MOST_SENTENCES = 500;

/** The parts of an export that are not prose: lists of sources and of contents, and a term's IRI. */
const APPARATUS = /^(\*\*|__)Sources\1\n\n(?: *[-*] .*\n)+|^ *[-*] \[.*\]\(#[^)]*\)$|^IRI: `.*$/gm;

/** An export with those parts blanked. Its lines stay where they are. */
export function withoutApparatus(markdown: string): string {
  return markdown.replace(APPARATUS, (part) => part.replace(/[^\n]/g, ''));
}

function hashesOf(prose: string): string[] {
  return prose
    .split(/(?<=[.!?]”?)\s+|\n/)
    .filter((sentence) => sentence.trim())
    .map((sentence) => createHash('sha256').update(sentence.trim()).digest('base64').slice(0, HASH_LENGTH));
}

function hashesIn(markdown: string): string[] {
  return hashesOf(proseOf(withoutApparatus(markdown).replace(/^#+ .*/gm, '')).text);
}

/** A marker's `sentences`. */
export function sentenceHashes(markdown: string): string | undefined {
  const hashes = markdown.split('\n\n').length > 2 * MOST_SENTENCES ? [] : [...new Set(hashesIn(markdown))];
  return hashes.length > 0 && hashes.length <= MOST_SENTENCES ? hashes.join('') : undefined;
}

/** The text that was exported, where the only edit is one added line or paragraph. */
function withoutAddition({ text, header }: Region): string | undefined {
  const lines = text.split('\n');
  if (lines.length > 4 * MOST_SENTENCES) return undefined;
  for (const i of lines.keys())
    for (const count of [1, 2]) {
      const shorter = lines.toSpliced(i, count).join('\n');
      if (textHash(shorter) === header.text) return shorter;
    }
  return undefined;
}

export interface ExportedSentences {
  has(sentence: string): boolean;
  /** Whether a text still has all of them. */
  areAllIn(markdown: string): boolean;
}

/** Undefined where the region does not tell. */
export function exportedSentencesOf(region: Region): ExportedSentences | undefined {
  const recorded = region.header.sentences?.match(new RegExp(`.{${HASH_LENGTH}}`, 'g'));
  const original = recorded ? undefined : withoutAddition(region);
  const all = recorded ?? (original && hashesIn(original));
  if (!all) return undefined;
  const known = new Set(all);
  return {
    has: (sentence) => hashesOf(sentence).every((hash) => known.has(hash)),
    areAllIn: (markdown) => {
      const present = new Set(hashesIn(markdown));
      return all.every((hash) => present.has(hash));
    },
  };
}
