// Quotations that have a label, such as "Scope note".
import { paragraph, type Flow, type Run } from './flow';

/** Any other label may be no noun, and heads several notes as it is. */
const COUNTED = /\b(note|example|comment|description|definition|remark|reference|citation|source|text)$/i;

export function labelRun(label: string, count = 1): Run {
  return { text: `${count > 1 && COUNTED.test(label) ? `${label}s` : label}:`, strong: true };
}

/** One note runs on from its label, and several are a list under it. */
export function underLabel(label: string, notes: readonly Flow[][]): Flow[] {
  const [[first, ...rest] = [], other] = notes;
  if (!label) return notes.flat();
  if (other) return [paragraph(labelRun(label, notes.length)), { kind: 'list', items: [...notes] }];
  return first?.kind === 'paragraph'
    ? [{ ...first, runs: [labelRun(label), { text: ' ' }, ...first.runs] }, ...rest]
    : [paragraph(labelRun(label)), ...notes.flat()];
}
