import { LRUCache } from 'lru-cache';
import { IS_A, type Passage } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Wordings } from '../lexicon/wordings';
import type { Item } from '../neural/draft';
import type { Beam } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import type { ScoreJob } from '../neural/score';
import type { Answer, Question } from '../neural/verifier';
import type { Vocabulary } from '../neural/vocabulary';
import { writeOut } from '../neural/write-out';
import type { Plan } from '../plan/planner';
import { loadVocabulary, loadWordings } from '../runtime/model-files';
import type { Runtime } from '../runtime/runtime';
import { kindInShape, numbering, slotKeyOf } from './shape';

const CACHED_PASSAGES = 5000;

/**
 * Facts as the models read them, with no name or value but the classes', so that all subjects of one shape make one
 * question. The planner is not told who is a person.
 */
function anonymous(sentences: readonly ModelFact[][], isForPlanner = false): ModelFact[][] {
  const slotOf = numbering();
  const blank = (entity: ModelEntity, isClass = false): ModelEntity => {
    const kind = entity.kind === 'flag' ? 'name' : kindInShape(entity);
    return {
      key: String(slotOf(slotKeyOf(entity))),
      text: isClass ? entity.text : kind === 'name' ? 'Qix Zvok' : '',
      kind,
      ...(!isForPlanner && { person: entity.person, gender: entity.gender }),
    };
  };
  return sentences.map((facts) =>
    facts.map(({ subject, predicate, object, phrase }) => ({
      subject: blank(subject),
      predicate,
      object: blank(object, predicate === IS_A),
      phrase,
    })),
  );
}

/** Asks each distinct question that is not in the cache, once. */
async function cached<Q, A extends object>(
  cache: LRUCache<string, A>,
  questions: Q[],
  ask: (questions: Q[]) => Promise<A[]>,
): Promise<A[]> {
  const keys = questions.map((question) => JSON.stringify(question));
  const answers = new Map(keys.map((key) => [key, cache.get(key)]));
  const open = new Map(
    keys.flatMap((key, i) => (answers.get(key) === undefined ? [[key, questions[i] as Q]] : [])),
  );
  const fresh = open.size > 0 ? await ask([...open.values()]) : [];
  if (fresh.length < open.size) throw new Error('The models gave fewer answers than they were asked for.');
  [...open.keys()].forEach((key, i) => {
    answers.set(key, fresh[i]);
    cache.set(key, fresh[i]);
  });
  return keys.map((key) => answers.get(key) as A);
}

/** The models, behind a cache, so that no question is asked twice. */
export class Models {
  private readonly plans = new LRUCache<string, Plan>({ max: CACHED_PASSAGES });
  private readonly texts = {
    dualenc: new LRUCache<string, Beam[]>({ max: CACHED_PASSAGES }),
    planenc: new LRUCache<string, Beam[]>({ max: CACHED_PASSAGES }),
  };
  private readonly scores = new LRUCache<string, number[]>({ max: CACHED_PASSAGES });
  private readonly answers = new LRUCache<string, Answer>({ max: CACHED_PASSAGES });
  private loadedVocabulary: Vocabulary | undefined;
  private loadedWordings: Wordings | undefined;

  constructor(
    readonly runtime: Runtime,
    private readonly folder: string,
  ) {}

  get wordings(): Wordings {
    return (this.loadedWordings ??= loadWordings(this.folder));
  }

  private get vocabulary(): Vocabulary {
    return (this.loadedVocabulary ??= loadVocabulary(this.folder));
  }

  /** Whether training showed a predicate often enough for the model to word it by itself. */
  knows(predicate: string): boolean {
    return this.vocabulary.knowsPredicate(predicate);
  }

  /** One of the generator's sentences, with the names of its facts in the slots. */
  writeOut(items: readonly Item[], facts: readonly ModelFact[]): WrittenSentence {
    return writeOut(items, facts, this.vocabulary, this.wordings);
  }

  plan(passages: readonly Passage[], signal?: AbortSignal): Promise<Plan[]> {
    const questions = passages.map(({ facts, opens }) => ({ facts: anonymous([facts], true).flat(), opens }));
    return cached(this.plans, questions, (open) => this.runtime.plan(open, signal));
  }

  write(
    plans: readonly ModelFact[][][],
    signal?: AbortSignal,
    generator: GeneratorName = 'dualenc',
  ): Promise<Beam[][]> {
    const questions = plans.map((plan) => anonymous(plan));
    return cached(this.texts[generator], questions, (open) => this.runtime.write(open, signal, generator));
  }

  /** DualEnc's log-probability of each wording. */
  score(jobs: readonly ScoreJob[], signal?: AbortSignal): Promise<number[][]> {
    const questions = jobs.map(({ plan, wordings }) => ({ plan: anonymous(plan), wordings }));
    return cached(this.scores, questions, (open) => this.runtime.score(open, signal));
  }

  verify(questions: Question[], signal?: AbortSignal): Promise<Answer[]> {
    return cached(this.answers, questions, (open) => this.runtime.verify(open, signal));
  }
}
