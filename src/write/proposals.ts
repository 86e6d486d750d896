// The patterns that an engine may use for each planned sentence.
import type { Fact } from '../content/fact';
import { rememberedFor } from '../remembered';
import type { GeneratorName } from '../neural/networks';
import { fillingFor } from '../phrasing/slots';
import { styledSentenceOf } from '../styles/bound';
import type { EngineChoice } from './engines';
import type { Judge } from './judge';
import type { Candidate, Models } from './models';
import type { ModelChoice } from './pattern';
import { rivalFor, rivalKeyOf } from './rival';
import { isAuthors, type Style } from './style';

/** `auto` takes a model's pattern whose advantage is above this, and has the checker read so many at most. */
export const LEAST_ADVANTAGE = 0.4;
const MOST_TRIED = 2;

/** A less likely pattern is too often false. */
export const LEAST_SCORE = -2.2;

/** Those that may well be better than the grammar's text. */
function promising(
  candidates: readonly Candidate[],
  facts: readonly Fact[],
  models: Models,
  style: Style,
): Candidate[] {
  const allowed = candidates.filter(({ objection, score }) => !objection && score > LEAST_SCORE);
  if (allowed.length === 0) return [];
  const [known, key] = [promisingAmong(candidates), rivalKeyOf(facts, style)];
  const kept = known.get(key) ?? better(allowed, rivalFor(facts, style), models);
  known.set(key, kept);
  return kept;
}

/** For the candidates of one shape, by `rivalKeyOf`. */
const promisingAmong = rememberedFor<readonly Candidate[], Map<string, Candidate[]>>(() => new Map());

function better(candidates: readonly Candidate[], rival: string, models: Models): Candidate[] {
  return candidates
    .map((one) => ({ ...one, advantage: models.advantageOf(one, rival) }))
    .filter(({ advantage }) => advantage > LEAST_ADVANTAGE)
    .sort((a, b) => b.advantage - a.advantage)
    .slice(0, MOST_TRIED);
}

/** For a generator by itself: whatever is not garbled. */
function usable(candidates: readonly Candidate[]): Candidate[] {
  return candidates
    .filter(({ objection }) => objection !== 'garbled')
    .sort((a, b) => Number(Boolean(a.objection)) - Number(Boolean(b.objection)));
}

/** For each sentence, the best first. All go to the model together. An author's wording is left to the grammar. */
export async function propose(
  sentences: readonly Fact[][],
  engine: EngineChoice,
  judge: Judge,
): Promise<Map<Fact[], ModelChoice[]>> {
  const { style, signal } = judge;
  if (engine === 'grammar' || !judge.models) return new Map();
  const generator: GeneratorName = engine === 'auto' ? 'dualenc' : engine;
  const open = sentences.flatMap((facts) => {
    const filling =
      styledSentenceOf(facts) || facts.some((fact) => isAuthors(fact, style))
        ? undefined
        : fillingFor(facts, style);
    return filling ? { facts, filling } : [];
  });
  const ask = async (models: Models): Promise<Map<Fact[], ModelChoice[]>> => {
    const all = await models.write(
      open.map(({ filling }) => filling.shape),
      generator,
      signal,
    );
    return new Map(
      open.map(({ facts, filling }, i) => {
        const kept = engine === 'auto' ? promising(all[i] ?? [], facts, models, style) : usable(all[i] ?? []);
        return [
          facts,
          kept.map(({ pattern, objection }) => ({
            engine: generator,
            pattern,
            filling,
            isAllowed: !objection,
          })),
        ];
      }),
    );
  };
  return (await (engine === 'auto' ? judge.ifModels(ask) : ask(judge.models))) ?? new Map();
}
