import { isList, weightOf, withManner, type Run } from './run';

const MOST_IN_A_CLAUSE = 2;
const MOST_WEIGHT = 4.5;

function isPossessive({ manner }: Run): boolean {
  return manner === 'possessive' || manner === 'attribute';
}

/** Whether a run ends in one plain mention of a thing, so that "which" can follow. */
function endsIn(run: Run, key: string): boolean {
  const last = run.facts.at(-1);
  const isPlain = last?.claim.is === 'link' && !last.claim.period && !last.claim.notes?.length;
  return (
    isPlain && last.object.key === key && last.object.kind !== 'code' && !isList(run) && run.use !== 'alias'
  );
}

/**
 * Says all of one thing's runs as a relative clause, at the end of the last sentence that mentions it and has room:
 * "was designed by Zoe, who was born in Porto". False where none can take them.
 */
export function addRelativeClause(sentences: readonly Run[][], own: readonly Run[]): boolean {
  const key = own[0]?.facts[0].subject.key ?? '';
  const said = [
    ...withManner(own, 'kind'),
    ...withManner(own, 'preposition', 'participle', 'role', 'verb', 'having'),
    ...own.filter(isPossessive),
  ];
  if (said.length < own.length || own.length > MOST_IN_A_CLAUSE) return false;
  for (const sentence of sentences.toReversed()) {
    const at = sentence.findLastIndex((run) => endsIn(run, key));
    const [host, ...later] = at < 0 ? [] : sentence.slice(at);
    const hasOneSubject = new Set(sentence.map(({ facts }) => facts[0].subject.key)).size === 1;
    if (!host || !hasOneSubject || weightOf([...sentence, ...said]) > MOST_WEIGHT) continue;
    // The mention moves to the end, but not past what must come after it.
    const canPass = (run: Run): boolean =>
      isPossessive(run) === isPossessive(host) && run.facts[0].topic !== 'ending';
    const isFixed = host.manner === 'kind' || host.use === 'birth';
    if (later.length > 0 && (isFixed || !later.every(canPass))) continue;
    sentence.push(...sentence.splice(at, 1), ...said);
    return true;
  }
  return false;
}
