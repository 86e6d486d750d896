import * as vscode from 'vscode';
import type { TriplePlace, View } from '../protocol/view';

type Range = TriplePlace['object'];

export function rangeOf({ line, column, endLine, endColumn }: Range): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

/** The view's triples whose object or predicate is at a position. */
export function triplesAt({ places }: View, position: vscode.Position): number[] {
  const at = (role: keyof TriplePlace): number[] =>
    places.flatMap((place, i) => (rangeOf(place[role]).contains(position) ? [i] : []));
  return at('object').length > 0 ? at('object') : at('predicate');
}

/** Lights triples in the editor, and takes the author to them. */
export class SourceMarks implements vscode.Disposable {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    border: '1px dotted',
    borderColor: new vscode.ThemeColor('editor.findMatchHighlightBorder'),
    overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.findMatchForeground'),
  });

  light(view: View | undefined, triples: readonly number[]): void {
    const ranges = triples
      .flatMap((i) => view?.places[i] ?? [])
      .flatMap(({ predicate, object }) => [rangeOf(predicate), rangeOf(object)]);
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(this.decoration, editor.document.uri.toString() === view?.uri ? ranges : []);
    }
  }

  async reveal(uri: vscode.Uri, range: vscode.Range, preserveFocus = false): Promise<void> {
    const shown = vscode.window.visibleTextEditors.find(
      ({ document }) => document.uri.toString() === uri.toString(),
    );
    await vscode.window.showTextDocument(uri, {
      viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
      selection: range,
      preserveFocus,
    });
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
