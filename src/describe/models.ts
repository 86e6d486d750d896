import { LRUCache } from 'lru-cache';
import type { PhrasesFile } from '../check/mined-phrases';
import type { Passage } from '../content/fact';
import type { Wordings } from '../lexicon/wordings';
import type { Proposal } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import type { ScoreJob } from '../neural/score';
import type { Question } from '../neural/verifier';
import type { Vocabulary } from '../neural/vocabulary';
import type { Plan } from '../plan/planner';
import { loadVocabulary, loadWordings, readModelFile } from '../runtime/model-files';
import type { Runtime } from '../runtime/runtime';

const CACHED_PASSAGES = 5000;

/** Only what the models read, so that the rest stays in this process and out of the cache's keys. */
function bare({ subject, predicate, object, phrase }: ModelFact): ModelFact {
  const plain = ({ key, text, kind, person, gender, definite, setOff }: ModelEntity): ModelEntity => ({
    // One IRI can be both a name and an address in a passage, and each needs a slot.
    key: kind === 'code' ? `${key} as code` : key,
    text,
    kind: kind === 'flag' ? 'text' : kind,
    person,
    gender,
    definite,
    setOff,
  });
  return { subject: plain(subject), predicate, object: plain(object), phrase };
}

async function cached<Q, A extends object | number>(
  cache: LRUCache<string, A>,
  questions: Q[],
  ask: (questions: Q[]) => Promise<A[]>,
): Promise<A[]> {
  const keys = questions.map((question) => JSON.stringify(question));
  const known = keys.map((key) => cache.get(key));
  const open = questions.filter((_, i) => known[i] === undefined);
  const fresh = (open.length > 0 ? await ask(open) : []).reverse();
  return keys.map((key, i) => {
    const answer = known[i] ?? fresh.pop();
    if (answer === undefined) throw new Error('The models gave fewer answers than they were asked for.');
    cache.set(key, answer);
    return answer;
  });
}

/** Everything that derives from WebNLG, behind a cache, so that an edit runs only the passages that it changed. */
export class Models {
  private readonly plans = new LRUCache<string, Plan>({ max: CACHED_PASSAGES });
  private readonly texts = {
    dualenc: new LRUCache<string, Proposal[]>({ max: CACHED_PASSAGES }),
    planenc: new LRUCache<string, Proposal[]>({ max: CACHED_PASSAGES }),
  };
  private readonly scores = new LRUCache<string, number[]>({ max: CACHED_PASSAGES });
  private readonly answers = new LRUCache<string, number>({ max: CACHED_PASSAGES });
  private loadedVocabulary: Vocabulary | undefined;
  private loadedPhrases: PhrasesFile | undefined;
  private loadedWordings: Wordings | undefined;

  constructor(
    readonly runtime: Runtime,
    private readonly folder: string,
  ) {}

  get wordings(): Wordings {
    return (this.loadedWordings ??= loadWordings(this.folder));
  }

  get phrases(): PhrasesFile {
    return (this.loadedPhrases ??= readModelFile(
      this.folder,
      'phrases.json',
      (bytes) => JSON.parse(String(bytes)) as PhrasesFile,
    ));
  }

  /** Whether training showed a predicate often enough for the model to word it by itself. */
  knows(predicate: string): boolean {
    return (this.loadedVocabulary ??= loadVocabulary(this.folder)).knowsPredicate(predicate);
  }

  plan(passages: readonly Passage[], signal?: AbortSignal): Promise<Plan[]> {
    const questions = passages.map(({ facts, opens }) => ({ facts: facts.map(bare), opens }));
    return cached(this.plans, questions, (open) => this.runtime.plan(open, signal));
  }

  write(
    plans: readonly ModelFact[][][],
    signal?: AbortSignal,
    generator: GeneratorName = 'dualenc',
  ): Promise<Proposal[][]> {
    const questions = plans.map((plan) => plan.map((facts) => facts.map(bare)));
    return cached(this.texts[generator], questions, (open) => this.runtime.write(open, signal, generator));
  }

  /** DualEnc's log-probability of each wording. An entity that is both a name and a code has a slot for each. */
  score(jobs: readonly ScoreJob[], signal?: AbortSignal): Promise<number[][]> {
    const questions = jobs.map(({ plan, wordings }) => ({
      plan: plan.map((facts) => facts.map(bare)),
      wordings,
    }));
    return cached(this.scores, questions, (open) => this.runtime.score(open, signal));
  }

  verify(questions: Question[], signal?: AbortSignal): Promise<number[]> {
    return cached(this.answers, questions, (open) => this.runtime.verify(open, signal));
  }
}
