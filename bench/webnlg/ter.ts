import { distance } from 'fastest-levenshtein';
import { tokensOf, type Scored } from './bleu';

/** Snover et al.'s limits on a shift, in words. */
const LONGEST_SHIFT = 10;
const FARTHEST_SHIFT = 50;

/** The text with one run of words, which the reference has too, in each other place. */
function* shiftsOf(text: string, reference: string): Generator<string> {
  for (let from = 0; from < text.length; from++)
    for (let length = 1; length <= Math.min(LONGEST_SHIFT, text.length - from); length++) {
      const run = text.slice(from, from + length);
      if (!reference.includes(run)) break;
      const rest = text.slice(0, from) + text.slice(from + length);
      for (
        let to = Math.max(0, from - FARTHEST_SHIFT);
        to <= Math.min(rest.length, from + FARTHEST_SHIFT);
        to++
      )
        yield rest.slice(0, to) + run + rest.slice(to);
    }
}

/** Shifts are taken greedily, as long as one saves an edit. Each character stands for a word. */
function edits(text: string, reference: string): number {
  let best = { text, edits: distance(text, reference) };
  for (const shifted of shiftsOf(text, reference)) {
    const own = distance(shifted, reference);
    if (own < best.edits) best = { text: shifted, edits: own };
  }
  return best.text === text ? best.edits : 1 + edits(best.text, reference);
}

/** Translation edit rate: the edits to the nearest reference, over the references' mean length. Lower is better. */
export function ter(items: readonly Scored[]): number {
  let [all, length] = [0, 0];
  for (const item of items) {
    const codes = new Map<string, string>();
    const coded = (text: string): string =>
      tokensOf(text)
        .map((word) => codes.get(word) ?? codes.set(word, String.fromCharCode(codes.size + 1)).get(word))
        .join('');
    const references = item.references.map(coded).filter(Boolean);
    if (references.length === 0) continue;
    all += Math.min(...references.map((reference) => edits(coded(item.text), reference)));
    length += references.join('').length / references.length;
  }
  return all / length;
}
