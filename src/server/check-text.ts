import { checkText } from '../describe/check-text';
import type { Checked, CheckParams } from '../protocol/requests';
import { refuseIfWithheld } from './withheld';
import type { Workspace } from './workspace';

/** Holds a text against an open document, saved or not. A text need not say every fact. */
export async function checkAgainst(
  { uri, text }: CheckParams,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<Checked> {
  const source = workspace.document(uri).read({ all: true });
  refuseIfWithheld(source);
  const [error] = source.graph.errors;
  // What follows a syntax error may be unread, and a true sentence about it would be called false.
  if (error)
    throw new Error(`Mend the data first. Line ${source.graph.lines.rangeOf(error).line}: ${error.message}`);
  const { findings, facts } = await checkText(workspace.writer, source, text, { signal });
  return {
    findings: findings.filter((finding) => finding.text),
    confirmed: facts.filter(({ verdict }) => verdict === 'confirmed').length,
  };
}
