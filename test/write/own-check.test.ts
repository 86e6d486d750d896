import { LRUCache } from 'lru-cache';
import { expect, it, vi } from 'vitest';
import { planted } from '../../bench/check/planted';
import { Random } from '../../bench/random';
import { frameOf } from '../../src/lexicon/frame';
import { phrase } from '../../src/phrasing/phrase';
import { isClean } from '../../src/write/judge';
import { checkOwn } from '../../src/write/own-check';
import { source, writer } from '../support/describing';

async function draftsOf(body) {
  const own = source(body);
  const written = await writer.using('grammar').write(
    own,
    own.subjects().map((subject) => own.select(subject)),
  );
  return { own, drafts: written.flatMap(({ passages }) => passages.flat()) };
}

it('reads one sentence for all that share a pattern', async () => {
  const { own, drafts } = await draftsOf(
    ':Tern :moorsAt :Oban ; :beam 4.5 . :Not_Yet_II :moorsAt :No_Mans_Land ; :beam 12 .',
  );
  const [judge, known] = [writer.judgeFor(own), new LRUCache({ max: 10 })];
  const check = vi.spyOn(judge, 'check');
  for (const draft of drafts) expect(isClean(await checkOwn(draft, judge, known))).toBe(true);
  expect(check).toHaveBeenCalledTimes(drafts.length / 2);
  expect(JSON.stringify(check.mock.calls)).not.toMatch(/Tern|Oban/);
});

it.each(['negation', 'tense', 'roles', 'relation', 'added'])(
  'finds a fault of %s in a pattern',
  async (kind) => {
    const { own, drafts } = await draftsOf(':Tern :isMaintainedBy :Acme .');
    const { judgements } = await checkOwn(planted(drafts[0], kind, new Random(1)), writer.judgeFor(own));
    expect(judgements).toMatchObject([
      { verdict: 'unverified', message: expect.stringContaining('set a wording for “is maintained by”') },
    ]);
  },
);

it('does not let a guess confirm itself', async () => {
  const { own, drafts } = await draftsOf(':Tern :chandler :Acme .');
  const [
    {
      facts: [fact],
    },
  ] = drafts;
  const wording = {
    frame: frameOf('{subject} was sunk by {object}'),
    guessed: true,
    object: 'thing',
    topic: 'features',
  };
  const facts = [{ ...fact, claim: { ...fact.claim, wording } }];
  const [sentence] = phrase([facts], own.lexicon, own.locale);
  expect(sentence.text).toBe('Tern was sunk by Acme.');
  expect(isClean(await checkOwn({ ...sentence, facts, engine: 'grammar' }, writer.judgeFor(own)))).toBe(
    false,
  );
});
