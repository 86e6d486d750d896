import * as vscode from 'vscode';
import { isRdf, type Connection, type ServerState } from './connection';
import { STOPPED } from './plain-message';

const HOSTS = { 'child-process': 'a child process', 'extension-host': 'the extension host' };

const RESTART = { title: 'Restart', command: 'rdfProse.restart' };
const CHOOSE_DEVICE = {
  title: 'Choose the device',
  command: 'workbench.action.openSettings',
  arguments: ['rdfProse.device'],
};

function lookOf(state: ServerState): { text: string; tooltip: string; isFault?: boolean } {
  if (state === 'starting') return { text: '$(loading~spin) RDF Prose', tooltip: 'Starting.' };
  if (state === 'stopped') return { text: '$(error) RDF Prose: stopped', tooltip: STOPPED, isFault: true };
  if ('problem' in state)
    return { text: '$(warning) RDF Prose: models off', tooltip: state.problem, isFault: true };
  return {
    text: `RDF Prose: ${state.device === 'gpu' ? `GPU (${state.provider})` : 'CPU'}`,
    tooltip: `${state.reason} The models run in ${HOSTS[state.host]}.`,
  };
}

/** Shows which device the models run on, and why; or what keeps them from running. */
export function showStatusBar(connection: Connection): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('rdfProse.device', vscode.StatusBarAlignment.Right);
  item.name = 'RDF Prose';
  const show = (state: ServerState): void => {
    const { text, tooltip, isFault } = lookOf(state);
    Object.assign(item, { text, tooltip, command: state === 'stopped' ? RESTART : CHOOSE_DEVICE });
    item.backgroundColor = isFault ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
  };
  const follow = (editor: vscode.TextEditor | undefined): void => {
    // While the panel has the focus there is no active editor, and the item stays as it was.
    if (editor) item[isRdf(editor.document) ? 'show' : 'hide']();
  };
  show('starting');
  follow(vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0]);
  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(follow),
    // A change of language is told as an opening. A file that is opened early in a start is plain text at first.
    vscode.workspace.onDidOpenTextDocument(() => follow(vscode.window.activeTextEditor)),
    connection.state.event(show),
  );
}
