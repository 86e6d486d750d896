import { basename } from 'node:path';
import { CodeActionKind, type CodeAction, type Diagnostic } from 'vscode-languageserver';
import { fetchContexts } from '../describe/files/fetch-contexts';
import { COMMANDS } from '../protocol/requests';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

/** The quick fix for missing JSON-LD contexts. Its title shows the addresses that it will ask. */
export function contextFixes(document: OpenDocument, all: readonly Diagnostic[]): CodeAction[] {
  const diagnostics = all.filter(({ source, code }) => source === 'RDF Prose' && code === 'missing-context');
  const { errors = [] } = diagnostics.length > 0 ? document.snapshot.source.graph : {};
  const addresses = errors.flatMap(({ address }) => (address?.startsWith('http') ? address : []));
  if (addresses.length === 0) return [];
  const title = `Download ${addresses.join(' and ')} into the project`;
  const command = { title, command: COMMANDS.fetchContexts, arguments: [document.uri] };
  return [{ title, kind: CodeActionKind.QuickFix, diagnostics, command }];
}

export async function downloadContexts(document: OpenDocument, workspace: Workspace): Promise<void> {
  if (workspace.fence)
    throw new Error('Nothing is downloaded for a workspace that is not trusted. Trust it first.');
  if (document.path === undefined)
    throw new Error('Save the data as a file first: the copy is kept beside it.');
  const names: string[] = [];
  try {
    for await (const { path } of fetchContexts(document.path, () => document.read().graph))
      names.push(basename(path));
  } finally {
    workspace.storedChanged(document);
  }
  workspace.connection.window.showInformationMessage(
    names.length > 0
      ? `Saved ${names.join(', ')} in the folder “contexts”, and entered ${names.length > 1 ? 'them' : 'it'} in rdf-prose.json.`
      : 'rdf-prose.json already names a copy. Mend it, or delete it and download again.',
  );
}
