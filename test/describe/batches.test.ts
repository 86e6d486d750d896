import { expect, it, vi } from 'vitest';
import { writeAll } from '../../src/describe/describe-source';
import { createWriter } from '../../src/describe/installation';
import { describeSource } from '../../src/describe/prose';
import { source } from '../support/describing';

const ships = (count) =>
  Array.from({ length: count }, (_, i) => `:ship${i} a :Ship ; :owner :Acme ; :homePort :Oslo .`).join('\n');

/** A writer whose planner answers only after `open` is called. */
function slowWriter() {
  const writer = createWriter({ device: 'cpu', cache: false });
  const { runtime } = writer.models;
  const plan = runtime.plan.bind(runtime);
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const planning = vi
    .spyOn(runtime, 'plan')
    .mockImplementation((...given) => gate.then(() => plan(...given)));
  return { writer, open, planning, writing: vi.spyOn(runtime, 'write') };
}

it('begins later batches while one waits for the models, asks about no shape twice, and keeps the order', async () => {
  const { writer, open, planning, writing } = slowWriter();
  const opened = source(ships(40));
  const selecting = vi.spyOn(opened, 'select');
  const keys = [];
  const reading = (async () => {
    for await (const { selection } of writeAll(writer, opened, {}, 4)) keys.push(selection.subject.key);
  })();
  // Eight batches of two.
  await expect.poll(() => selecting.mock.calls.length).toBe(16);
  open();
  await reading;
  expect(keys).toEqual(opened.subjects().map(({ key }) => key));
  expect(planning).toHaveBeenCalledTimes(1);
  const shapes = writing.mock.calls.flatMap(([asked]) => asked.map((shape) => JSON.stringify(shape)));
  expect(shapes).toEqual([...new Set(shapes)]);
});

it('a job gets its answers though another, which asked for the same shapes first, is cancelled', async () => {
  const { writer, open, planning } = slowWriter();
  const controller = new AbortController();
  const first = describeSource(writer, source(ships(1)), { signal: controller.signal });
  await expect.poll(() => planning.mock.calls.length).toBe(1);
  const second = describeSource(writer, source(ships(1)));
  controller.abort();
  open();
  await expect(first).rejects.toThrow(/abort/);
  expect((await second).facts.map(({ verdict }) => verdict)).toEqual(['confirmed', 'confirmed']);
  expect(writer.modelProblem).toBeUndefined();
});

it.each([
  [1400, 'auto', true],
  [1600, 'auto', false],
  [1600, 'dualenc', true],
])('among %i predicates, whether the engine %s asks the generator is %s', async (count, engine, asks) => {
  const { writer, open, writing } = slowWriter();
  open();
  const others = Array.from({ length: count }, (_, i) => `:other :p${i} 1 .`).join('\n');
  const texts = writeAll(writer.using(engine), source(`${ships(1)}\n${others}`), {}, 1);
  const { value } = await texts.next();
  await texts.return();
  expect(
    value.passages
      .flat()
      .map(({ text }) => text)
      .join(' '),
  ).toContain('Oslo');
  expect(writing.mock.calls.length > 0).toBe(asks);
});
