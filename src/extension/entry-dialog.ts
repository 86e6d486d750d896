import * as vscode from 'vscode';
import {
  COMMANDS,
  entriesRequest,
  previewEntryRequest,
  saveEntryRequest,
  type EntryPreview,
  type EntryTarget,
} from '../protocol/requests';
import type { Connection } from './connection';
import { messageOf, plain } from './plain-message';

type Field = EntryTarget['field'];

export interface EntryPlace {
  uri: string;
  at: { line: number; character: number };
  term?: string;
}

const DIALOGS = {
  phrases: {
    title: 'Change Wording',
    command: COMMANDS.changeWording,
    placeHolder: 'An example sentence, such as: {subject} is mentored by {object}',
    absent:
      'There is no wording to change here. Put the cursor on a predicate; types, axioms, constraints and comments are worded by rule.',
  },
  names: {
    title: 'Set Name',
    command: COMMANDS.setName,
    placeHolder: 'What the text calls it',
    absent: 'There is nothing to name here. Put the cursor on a subject or an object that is an IRI.',
  },
} satisfies Record<Field, object>;

const SEVERITIES = {
  info: vscode.InputBoxValidationSeverity.Info,
  warning: vscode.InputBoxValidationSeverity.Warning,
  error: vscode.InputBoxValidationSeverity.Error,
};

/** Links for a hover. They are a part of their own, without data, since only they may run commands. */
export function entryLinks(fields: readonly Field[], { uri, at }: EntryPlace): vscode.MarkdownString {
  // A bracket in the file's name would end the link.
  const query = encodeURIComponent(JSON.stringify([uri, at]))
    .replace(/\(/g, '%28')
    .replace(/\)/g, '%29');
  const dialogs = fields.map((field) => DIALOGS[field]);
  const links = new vscode.MarkdownString(
    dialogs.map(({ title, command }) => `[${title}…](command:${command}?${query} "${title}")`).join(' · '),
  );
  links.isTrusted = { enabledCommands: dialogs.map(({ command }) => command) };
  return links;
}

/** "Change Wording" and "Set Name": an input box that shows the sentence as the entry is typed. */
export async function editEntry(connection: Connection, field: Field, place: EntryPlace): Promise<void> {
  const entry = (await (await connection.client).sendRequest(entriesRequest, place)).find(
    ({ target }) => target.field === field,
  );
  const { title, placeHolder, absent } = DIALOGS[field];
  if (!entry) return void vscode.window.showInformationMessage(absent);

  const box = vscode.window.createInputBox();
  Object.assign(box, {
    title: `${title}: ${plain(entry.title)}`,
    value: entry.value,
    placeholder: placeHolder,
    ignoreFocusOut: true,
  });
  const show = ({ level, text }: EntryPreview): void => {
    box.validationMessage = {
      severity: SEVERITIES[level],
      message: plain(level === 'info' ? `Preview: ${text}` : text),
    };
  };
  const preview = async (value: string): Promise<void> => {
    const answer = await (
      await connection.client
    )
      .sendRequest(previewEntryRequest, { ...entry.target, value })
      .catch((error: unknown): EntryPreview => ({ level: 'error', text: messageOf(error) }));
    if (value === box.value) show(answer);
  };
  box.onDidChangeValue(preview);
  box.onDidAccept(async () => {
    try {
      const path = await (
        await connection.client
      ).sendRequest(saveEntryRequest, { ...entry.target, value: box.value });
      box.hide();
      vscode.window.setStatusBarMessage(plain(`Saved in ${vscode.workspace.asRelativePath(path)}.`), 5000);
    } catch (error) {
      // The box stays, and with it what was typed.
      show({ level: 'error', text: messageOf(error) });
    }
  });
  box.onDidHide(() => box.dispose());
  box.show();
  await preview(entry.value);
}
