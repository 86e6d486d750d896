/* global require, exports */
/* eslint-disable @typescript-eslint/no-require-imports */
const fs = require('node:fs');
const vscode = require('vscode');

function existing({ path }) {
  if (!fs.existsSync(path)) throw vscode.FileSystemError.FileNotFound(path);
  return path;
}

const provider = {
  onDidChangeFile: new vscode.EventEmitter().event,
  watch: () => new vscode.Disposable(() => undefined),
  stat(uri) {
    const stats = fs.statSync(existing(uri));
    const type = stats.isDirectory() ? vscode.FileType.Directory : vscode.FileType.File;
    return { type, size: stats.size, ctime: stats.ctimeMs, mtime: stats.mtimeMs };
  },
  readDirectory: (uri) => fs.readdirSync(existing(uri)).map((name) => [name, vscode.FileType.File]),
  createDirectory: ({ path }) => fs.mkdirSync(path),
  readFile: (uri) => fs.readFileSync(existing(uri)),
  writeFile: ({ path }, content) => fs.writeFileSync(path, content),
  delete: (uri) => fs.rmSync(existing(uri)),
  rename: (from, to) => fs.renameSync(existing(from), to.path),
};

exports.activate = () => {
  vscode.workspace.registerFileSystemProvider('memo', provider, { isCaseSensitive: true });
  vscode.workspace.registerFileSystemProvider('frozen', provider, {
    isCaseSensitive: true,
    isReadonly: true,
  });
  vscode.commands.registerCommand('test.openUri', async () => {
    const uri = await vscode.window.showInputBox({ placeHolder: 'URI', ignoreFocusOut: true });
    await vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn: 1, preview: false });
  });
};
