import { isFunctionWord } from '../../../src/content/words/words';
import { entitiesOf, mentionWords, predicateWords } from '../../../src/neural/graph';
import { SPECIAL_TOKENS, type VocabularyFile } from '../../../src/neural/vocabulary';
import type { AlignedSample } from './alignment';
import type { Sample } from './sources';

const MIN_WORD_COUNT = 4;
/** A word of a name is learned only where several names share it. */
const MIN_NAMES = 4;
const MIN_PREDICATE_COUNT = 3;

function frequent(items: readonly string[], least: number): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([item]) => item);
}

/** The words of predicates and names that are frequent enough to be learned. */
function readWords(samples: readonly Pick<Sample, 'plan'>[]): string[] {
  const facts = samples.flatMap((sample) => sample.plan.flat());
  const entities = new Map(
    samples.flatMap(({ plan }) => entitiesOf(plan.flat()).map((entity) => [entity.key, entity])),
  );
  return [
    ...frequent(
      facts.flatMap((fact) => predicateWords(fact.predicate)),
      MIN_WORD_COUNT,
    ),
    ...frequent([...entities.values()].flatMap(mentionWords), MIN_NAMES),
  ];
}

/** The planner writes nothing, so its `outputSize` counts the tokens that it learns. The rest have only their vectors. */
export function buildPlannerVocabulary(
  samples: readonly Sample[],
  pretrained: readonly string[],
): VocabularyFile {
  const learned = new Set([...SPECIAL_TOKENS, ...readWords(samples)]);
  return {
    tokens: [...new Set([...learned, ...pretrained])],
    outputSize: learned.size,
    spellings: {},
    predicates: [],
  };
}

export function buildVocabulary(samples: readonly AlignedSample[]): VocabularyFile {
  const sentences = samples.flatMap((sample) => sample.sentences);
  const spelled = (from: number): string[] =>
    sentences.flatMap((pieces) => pieces.slice(from).filter((piece) => typeof piece === 'string'));
  // Numbers come from slots only, and "she" from the entity's gender.
  const written = frequent(
    spelled(0).map((word) => word.toLowerCase()),
    MIN_WORD_COUNT,
  ).filter((word) => !/^(\d+|she|her)$/.test(word));
  const output = [...new Set([...SPECIAL_TOKENS, ...written, 'he', 'him', 'his'])];

  const usual = new Map<string, string>();
  for (const word of frequent(spelled(1), 1))
    if (!usual.has(word.toLowerCase())) usual.set(word.toLowerCase(), word);
  const spellings = [...usual].filter(
    ([word, spelling]) => word !== spelling && output.includes(word) && !isFunctionWord(word),
  );

  const labels = samples.flatMap(({ corpus, plan }) =>
    corpus === 'webnlg' ? plan.flat().map((fact) => fact.predicate.toLowerCase()) : [],
  );
  return {
    tokens: [...new Set([...output, ...readWords(samples)])],
    outputSize: output.length,
    spellings: Object.fromEntries(spellings),
    predicates: frequent(labels, MIN_PREDICATE_COUNT).sort(),
  };
}
