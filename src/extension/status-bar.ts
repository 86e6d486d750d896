import * as vscode from 'vscode';
import { isRdf, type Connection } from './connection';

const HOSTS = { 'child-process': 'a child process', 'extension-host': 'the extension host' };

/** Shows which device the models run on, and why. */
export function showStatusBar(connection: Connection): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('rdfProse.device', vscode.StatusBarAlignment.Right);
  item.name = 'RDF Prose';
  item.text = '$(loading~spin) RDF Prose';
  item.command = {
    title: 'Choose the device',
    command: 'workbench.action.openSettings',
    arguments: ['rdfProse.device'],
  };
  const follow = (editor: vscode.TextEditor | undefined): void => {
    // While the panel has the focus there is no active editor, and the item stays as it was.
    if (editor) item[isRdf(editor.document) ? 'show' : 'hide']();
  };
  follow(vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0]);
  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(follow),
    connection.modelState.event((state) => {
      const failed = 'problem' in state;
      item.text = failed
        ? '$(warning) RDF Prose: models off'
        : `RDF Prose: ${state.device === 'gpu' ? `GPU (${state.provider})` : 'CPU'}`;
      item.tooltip = failed ? state.problem : `${state.reason} The models run in ${HOSTS[state.host]}.`;
      item.backgroundColor = failed ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    }),
  );
}
