// Typed text outlives the view that it was typed in: a change to the data, another subject, a reload.
import type { View } from '../src/protocol/view';
import { memory, remember, type Draft } from './host';
import { factsOf } from './scene';

export function draftKey({ uri, subject }: View): string {
  return `${uri} ${subject?.key}`;
}

export function keepDraft(view: View, sentence: number, text?: string): void {
  const triple = view.result.triples[factsOf(view, sentence)[0] ?? -1];
  if (triple)
    remember({
      drafts: {
        ...memory.drafts,
        [draftKey(view)]: { fact: [triple.subject, triple.predicate, triple.object], text },
      },
    });
}

export function dropDraft(key: string): void {
  delete memory.drafts[key];
  remember();
}

/** The sentence with the draft's triple, else with its subject and predicate; -1 where there is none. */
export function sentenceOf({ result }: View, { fact: [subject, predicate, object] }: Draft): number {
  const find = (anyObject: boolean): number =>
    result.descriptions[0]?.sentences.findIndex(
      ({ triples, engine }) =>
        engine !== 'verbatim' &&
        triples.some((i) => {
          const triple = result.triples[i];
          return (
            triple?.subject === subject &&
            triple.predicate === predicate &&
            (anyObject || triple.object === object)
          );
        }),
    ) ?? -1;
  return find(false) >= 0 ? find(false) : find(true);
}
