// One measurement in a process of its own, so that no other's memory or compiled code bears on it.
import { keystrokes, memory } from './editing';
import { reading, working } from './reading';

const probes = { reading, working, keystrokes, memory };

export type Probes = typeof probes;

const [name, ...given] = JSON.parse(process.argv[2] ?? '') as [keyof Probes, ...unknown[]];
void (probes[name] as (...given: unknown[]) => Promise<unknown>)(...given).then((result) =>
  process.stdout.write(JSON.stringify(result), () => process.exit()),
);
