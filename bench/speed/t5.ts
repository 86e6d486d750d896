import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Result } from '../../src';
import { BEAMS } from '../../src/neural/generate';
import { THREADS, type Time } from './timed';

export const T5_BATCH = 20;

interface T5Passage {
  input: string;
  text: string;
}

/** Each description's facts as T5 is given them for WebNLG, with the text whose length it has to match. */
export function t5Passages({ descriptions, facts }: Result): T5Passage[] {
  return descriptions.map(({ plan, sentences }) => ({
    input: plan
      .flat()
      .flatMap((fact) => facts[fact]?.words ?? [])
      .map(({ subject, predicate, object }) => `${subject} | ${predicate} | ${object}`)
      .join(' && '),
    text: sentences.map(({ text }) => text).join(' '),
  }));
}

/** Milliseconds a passage: one at a time, and in batches spread evenly over the lengths. */
export function timeT5(
  alone: T5Passage[],
  together: T5Passage[],
  sampledBatches: number,
): Record<'alone' | 'together', Time & { passages: number }> {
  const job = { threads: THREADS, beams: BEAMS, alone, together, batchSize: T5_BATCH, sampledBatches };
  const printed = execFileSync(process.env.RDF_PROSE_PYTHON ?? 'python', [join(__dirname, 't5.py')], {
    input: JSON.stringify(job),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const batches = JSON.parse(printed) as Record<'alone' | 'together', (Time & { passages: number })[]>;
  const mean = (all: typeof batches.alone): Time & { passages: number } => {
    const sum = (key: keyof Time | 'passages'): number => all.reduce((total, one) => total + one[key], 0);
    const passages = sum('passages');
    return { passages, wall: (1000 * sum('wall')) / passages, cpu: (1000 * sum('cpu')) / passages };
  };
  return { alone: mean(batches.alone), together: mean(batches.together) };
}
