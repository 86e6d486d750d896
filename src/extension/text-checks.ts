import * as vscode from 'vscode';
import { checkRequest, type Checked } from '../protocol/requests';
import { isRdf, type Connection } from './connection';
import { plain } from './plain-message';

const DATA_FILES = '**/*.{ttl,nt,trig,nq,rdf,owl,rdfs,jsonld}';
const TYPING_PAUSE_MS = 700;

/** What a document was last held against. Without a `selection`, the whole of it is checked again as it changes. */
interface Check {
  data: vscode.Uri;
  selection?: vscode.Range;
  run?: vscode.CancellationTokenSource;
  timer?: NodeJS.Timeout;
}

/** The last choice comes first, and then the data that is open. */
async function pickData(last: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  const open = vscode.workspace.textDocuments.filter(isRdf).map(({ uri }) => uri);
  const found = await vscode.workspace.findFiles(DATA_FILES, '**/node_modules/**', 500);
  const all = [last ?? [], open, found.sort((a, b) => a.path.localeCompare(b.path))].flat();
  const items = [...new Map(all.map((uri) => [uri.toString(), uri])).values()].map((uri) => ({
    label: vscode.workspace.asRelativePath(uri),
    uri,
  }));
  const picked = await vscode.window.showQuickPick([...items, { label: 'Browse…', uri: undefined }], {
    placeHolder: 'The data to check the text against',
  });
  if (!picked || picked.uri) return picked?.uri;
  return (await vscode.window.showOpenDialog())?.[0];
}

/** `origin` is where the checked text starts in its document. */
function diagnosticOf(
  { text, range, message, severity, code, triples }: Checked['findings'][number],
  origin: vscode.Position,
  data: vscode.Uri,
): vscode.Diagnostic {
  const { line, column, endLine, endColumn } = text?.range ?? range;
  const at = (row: number, place: number): vscode.Position =>
    new vscode.Position(origin.line + row - 1, (row === 1 ? origin.character : 0) + place - 1);
  const level = severity === 'error' ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
  const diagnostic = new vscode.Diagnostic(
    new vscode.Range(at(line, column), at(endLine, endColumn)),
    message,
    level,
  );
  const triple = new vscode.Location(data, new vscode.Position(range.line - 1, range.column - 1));
  const relatedInformation =
    triples.length > 0 ? [new vscode.DiagnosticRelatedInformation(triple, 'The fact in the data')] : [];
  return Object.assign(diagnostic, { code, source: 'RDF Prose', relatedInformation });
}

/** "RDF Prose: Check Text Against Data…", whose findings go to Problems. */
export class TextChecks implements vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection('rdf-prose-text');
  private readonly checks = new Map<vscode.TextDocument, Check>();
  private readonly listeners = [
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && this.changed(document),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => this.forget(document)),
  ];

  constructor(private readonly connection: Connection) {}

  async start(): Promise<void> {
    const { document, selection } = vscode.window.activeTextEditor ?? {};
    if (!document || (isRdf(document) && selection?.isEmpty))
      throw new Error('Open a Markdown or text file, or select some text, first.');
    const data = await pickData(this.checks.get(document)?.data);
    if (!data) return;
    this.forget(document);
    const check = { data, selection: selection?.isEmpty ? undefined : selection };
    this.checks.set(document, check);
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: 'Checking the text…',
      cancellable: true,
    };
    const checked = await vscode.window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => this.forget(document));
      return this.run(document, check);
    });
    if (!checked) return;
    const { findings, confirmed } = checked;
    const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
    const said = `The text says ${count(confirmed, 'fact')} of ${vscode.workspace.asRelativePath(data)}`;
    void vscode.window.showInformationMessage(
      plain(
        `${said}, and has ${findings.length > 0 ? count(findings.length, 'problem') : 'no problem that was found'}.`,
      ),
    );
    if (findings.length > 0) await vscode.commands.executeCommand('workbench.actions.view.problems');
  }

  dispose(): void {
    for (const document of this.checks.keys()) this.forget(document);
    for (const part of [this.problems, ...this.listeners]) part.dispose();
  }

  /** Undefined where a later run has taken over. */
  private async run(document: vscode.TextDocument, check: Check): Promise<Checked | undefined> {
    const { token } = (check.run = new vscode.CancellationTokenSource());
    const { data, selection } = check;
    const client = await this.connection.client;
    if (!isRdf(await vscode.workspace.openTextDocument(data)))
      throw new Error(`${vscode.workspace.asRelativePath(data)} is not an RDF file.`);
    const checked = await client
      .sendRequest(checkRequest, { uri: data.toString(), text: document.getText(selection) }, token)
      .catch((error: unknown) => {
        if (!token.isCancellationRequested) throw error;
      });
    if (!checked || token.isCancellationRequested) return undefined;
    const origin = selection?.start ?? new vscode.Position(0, 0);
    this.problems.set(
      document.uri,
      checked.findings.map((finding) => diagnosticOf(finding, origin, data)),
    );
    return checked;
  }

  private changed(changed: vscode.TextDocument): void {
    for (const [document, check] of this.checks) {
      if (document === changed && check.selection) this.forget(document);
      else if (document === changed || check.data.toString() === changed.uri.toString()) {
        check.run?.cancel();
        clearTimeout(check.timer);
        // Data that is being typed often has a syntax error. The last findings stay until it is mended.
        check.timer = setTimeout(
          () => void this.run(document, check).catch(() => undefined),
          TYPING_PAUSE_MS,
        );
      }
    }
  }

  private forget(document: vscode.TextDocument): void {
    const check = this.checks.get(document);
    check?.run?.cancel();
    clearTimeout(check?.timer);
    this.checks.delete(document);
    if (check) this.problems.delete(document.uri);
  }
}
