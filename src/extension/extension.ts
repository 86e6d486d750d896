import * as vscode from 'vscode';
import { COMMANDS } from '../protocol/requests';
import { Connection, isRdf } from './connection';
import { exportText } from './export';
import { pickScope } from './export-dialogs';
import { exportIntoDocument } from './export-into';
import { Panel, PANEL_TYPE, type Target } from './panel';
import { showStatusBar } from './status-bar';

let connection: Connection | undefined;
let panel: Panel | undefined;

/** The RDF editor that has the focus, else what the panel shows, else any RDF editor in sight. */
function currentTarget(): Target | undefined {
  const targetOf = (editor: vscode.TextEditor | undefined): Target | undefined =>
    editor && isRdf(editor.document)
      ? { document: editor.document, position: editor.selection.active }
      : undefined;
  return (
    targetOf(vscode.window.activeTextEditor) ??
    panel?.target ??
    vscode.window.visibleTextEditors.map(targetOf).find(Boolean)
  );
}

function commandsOf(
  server: Connection,
  show: (target: Target | undefined) => void,
): Record<string, (...args: never[]) => unknown> {
  const insert = async (all: boolean): Promise<void> => {
    const target = currentTarget();
    if (!target) return;
    const at = (await server.client).code2ProtocolConverter.asPosition(target.position);
    await vscode.commands.executeCommand(
      COMMANDS.insert,
      target.document.uri.toString(),
      ...(all ? [] : [at]),
    );
  };
  return {
    'rdfProse.openPanel': () => show(currentTarget()),
    'rdfProse.describeSelection': () => {
      const [target, editor] = [currentTarget(), vscode.window.activeTextEditor];
      show(target && editor && !editor.selection.isEmpty ? { ...target, ranges: editor.selections } : target);
    },
    [COMMANDS.showSubject]: async (uri: string, { line, character }: vscode.Position) => {
      const selection = new vscode.Range(line, character, line, character);
      const { document } = await vscode.window.showTextDocument(vscode.Uri.parse(uri), { selection });
      show({ document, position: selection.start });
    },
    'rdfProse.insertDescription': () => insert(false),
    'rdfProse.insertAllDescriptions': () => insert(true),
    'rdfProse.toggleOpeningSentences': () => {
      const settings = vscode.workspace.getConfiguration('rdfProse');
      const inWorkspace = settings.inspect('inline.openingSentence')?.workspaceValue !== undefined;
      return settings.update('inline.openingSentence', !settings.get('inline.openingSentence'), !inWorkspace);
    },
    'rdfProse.exportFromExplorer': (chosen: vscode.Uri) => exportText(server, { uri: chosen.toString() }),
    'rdfProse.export': async () => {
      const scope = await pickScope(currentTarget(), true);
      if (scope) await exportText(server, scope);
    },
    'rdfProse.exportInto': async () => {
      const scope = await pickScope(currentTarget(), false);
      if (scope) await exportIntoDocument(server, scope);
    },
    'rdfProse.restart': async () => void (await server.restart()),
  };
}

export function activate(context: vscode.ExtensionContext): void {
  const server = (connection = new Connection(context));
  const adopt = (host: vscode.WebviewPanel, target: Target | undefined): void => {
    panel = new Panel(host, server, context.extensionUri, target);
    host.onDidDispose(() => (panel = panel?.host === host ? undefined : panel));
  };
  const show = (target: Target | undefined): void => {
    if (!panel) {
      const column = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      return adopt(
        vscode.window.createWebviewPanel(PANEL_TYPE, 'RDF Prose', column, { enableFindWidget: true }),
        target,
      );
    }
    panel.follow(target);
    panel.host.reveal(undefined, true);
  };

  context.subscriptions.push(
    server,
    showStatusBar(server),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (host) => Promise.resolve(adopt(host, currentTarget())),
    }),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('rdfProse.runIn') && server.restart(),
    ),
    ...Object.entries(commandsOf(server, show)).map(([name, run]) =>
      vscode.commands.registerCommand(name, async (...args: never[]) => {
        try {
          await run(...args);
        } catch (error) {
          void vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error));
        }
      }),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await connection?.stop();
}
