import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** The panel's page. Only what carries the nonce may run or style it, and it can load nothing else. */
export function panelPage(webview: vscode.Webview, folder: vscode.Uri): string {
  const nonce = randomBytes(16).toString('base64');
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>RDF Prose</title>
    <link rel="stylesheet" nonce="${nonce}" href="${address('panel.css')}">
  </head>
  <body>
    <script nonce="${nonce}" src="${address('panel.js')}"></script>
  </body>
</html>`;
}
