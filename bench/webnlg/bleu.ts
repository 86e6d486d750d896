import unidecode from 'unidecode';

export function tokensOf(text: string): string[] {
  return (
    unidecode(text)
      .toLowerCase()
      .match(/\w+|\S/g) ?? []
  );
}

function ngrams(tokens: readonly string[], order: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let i = 0; i + order <= tokens.length; i++) {
    const gram = tokens.slice(i, i + order).join(' ');
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

export interface Scored {
  text: string;
  references: string[];
}

/** Corpus BLEU as the 2017 challenge scored it: the closest reference length, and no smoothing. */
export function bleu(items: readonly Scored[], longest = 4): number {
  const counts = Array.from({ length: longest }, (_, i) => ({ order: i + 1, matched: 0, all: 0 }));
  let [length, referenceLength] = [0, 0];
  for (const item of items) {
    const [tokens, references] = [tokensOf(item.text), item.references.map(tokensOf)];
    const distance = (other: number): number => Math.abs(other - tokens.length);
    length += tokens.length;
    referenceLength +=
      references.map((one) => one.length).sort((a, b) => distance(a) - distance(b) || a - b)[0] ?? 0;
    for (const count of counts) {
      const allowed = references.map((reference) => ngrams(reference, count.order));
      for (const [gram, times] of ngrams(tokens, count.order)) {
        count.matched += Math.min(times, Math.max(...allowed.map((grams) => grams.get(gram) ?? 0)));
        count.all += times;
      }
    }
  }
  const precision = counts.reduce((sum, { matched, all }) => sum + Math.log(matched / all), 0) / longest;
  return 100 * Math.exp(precision + Math.min(0, 1 - referenceLength / length));
}
