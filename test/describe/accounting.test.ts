import fc from 'fast-check';
import { it } from 'vitest';
import { createProse, render } from '../../src';
import { expectAccountedFor } from '../support/accounting';
import { runs } from '../support/properties';
import { damaged, turtle } from '../support/random-turtle';

const prose = createProse({ models: false });

it('accounts for every triple of any file, whole or broken, and can export it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(turtle, damaged), fc.boolean(), fc.boolean(), async (text, all, asOne) => {
      const result = await prose.open({ text, file: 'a.ttl' }, { all }).describe({ asOne });
      expectAccountedFor(result);
      await render([result], 'markdown', { sources: true, tables: true });
    }),
    runs(100),
  );
});
