import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { PREFIXES } from '../support/examples';
import { EXTENSIONS } from '../support/install-extension';

const ADA = `${PREFIXES}\n:Ada :birthPlace :York .\n`;
const LINK = '[Click](command:workbench.action.reloadWindow)';
const ENTRY = { subject: '', plan: [], hidden: [], automatic: [], orphans: [], nodes: { [LINK]: 1 } };

const FILES = {
  'ada.ttl': ADA,
  'notes.txt': ADA,
  'links.ttl': `${PREFIXES}\n:Bob :birthPlace :Bath ; :motto "ftp://ex.org/a https://ex.org/b" .\n`,
  'damaged.ttl': `${PREFIXES}\n:Cy :birthPlace :Ely .\n`,
  'damaged.ttl.prose.json': JSON.stringify({ version: 1, descriptions: [ENTRY], inserted: [] }),
  'rdf-prose.json': JSON.stringify({ with: ['../labels.ttl'] }),
  '../labels.ttl': `${PREFIXES}:York rdfs:label "Eboracum" .\n`,
  // A workspace cannot declare itself trusted.
  '.vscode/settings.json': JSON.stringify({ 'rdfProse.untrusted': ['/'] }),
};

describe.skipIf(lacksEditor('the fault tests'))(
  'in an untrusted workspace, at first without a native runtime',
  () => {
    let editor, native;
    const find = (selector) => editor.panel.locator(selector);
    const press = (key) => editor.page.keyboard.press(key);
    const status = () => editor.status.innerText();
    const toast = (hasText) => editor.page.locator('.notification-toast', { hasText });
    const server = () => editor.processes().find(({ args }) => args.includes('dist/server.js'))?.pid;
    const restoreNative = () => existsSync(`${native}.away`) && renameSync(`${native}.away`, native);

    async function write(sentence) {
      await find('#edit-0').click();
      await find('#draft').fill(sentence);
      await press('Enter');
    }

    beforeAll(async () => {
      native = join(
        EXTENSIONS,
        readdirSync(EXTENSIONS).find((name) => name.startsWith('rdf-prose')),
        'dist/native',
      );
      renameSync(native, `${native}.away`);
      editor = await Editor.start(FILES, { 'rdfProse.engine': 'grammar' }, { trusted: false });
      await editor.open('ada.ttl');
      await editor.openPanel();
    });
    afterAll(async () => {
      restoreNative();
      await editor?.stop();
    });
    screenshotFailures(() => editor);

    it('writes, says why the models are off, and reads nothing outside', async () => {
      expect(await editor.text()).toBe('Ada was born in York.');
      expect(await find('.finding').first().innerText()).toContain('leads outside the workspace');
      expect(await status()).toContain('models off');
      await editor.status.hover();
      await editor.page.getByText(/ONNX Runtime does not load.*comes without it\. Install/).waitFor();
      restoreNative();
      await editor.run('RDF Prose: Restart');
      await eventually(status).toBe('RDF Prose: CPU');
    });

    it('makes no link of another scheme in a hover, nor of a stored file’s text in a message', async () => {
      await editor.open('links.ttl');
      const hover = await editor.hover(':Bob');
      expect(await hover.innerText()).toContain('ftp://ex.org/a');
      expect(await hover.locator('a').allInnerTexts()).toEqual([expect.stringMatching(/ex.org\/b/)]);
      await editor.open('damaged.ttl');
      await editor.click(':Ely');
      await eventually(() => find('[role=alert]').innerText()).toContain('may hide some facts');
      await editor.run('RDF Prose: Insert or Refresh Description');
      await toast('[Click]').waitFor();
      expect(await toast('[Click]').locator('.notification-list-item-message a').count()).toBe(0);
    });

    it('shows its status once a file’s language becomes Turtle', async () => {
      await editor.page
        .locator('.explorer-folders-view .monaco-list-row', { hasText: 'notes.txt' })
        .dblclick();
      await editor.status.waitFor({ state: 'hidden' });
      await editor.run('Change Language Mode');
      await editor.page.getByPlaceholder('Select Language Mode').fill('Turtle');
      await editor.pick('(turtle)');
      await editor.status.waitFor();
    });

    it('loses neither a stored sentence nor one on its way, when the server is killed in mid-request', async () => {
      // It has no file, so only the server holds its sentences.
      await editor.run('RDF Prose: Open an Example');
      await eventually(() => find('h1').innerText()).toBe('Skerry Light');
      await write('Skerry Light is mine.');
      await eventually(() => editor.text()).toContain('Skerry Light is mine.');
      const pid = server();
      process.kill(pid, 'SIGSTOP');
      await write('Skerry Light is ours.');
      await find('#text[aria-busy]').waitFor();
      process.kill(pid, 'SIGKILL');
      await toast(/The change was not saved\. The language server ended/).waitFor();
      await eventually(() => find('#draft').inputValue()).toBe('Skerry Light is ours.');
      expect(await editor.text()).toContain('Skerry Light is mine.');
      await find('#draft').press('Enter');
      await eventually(() => editor.text()).toContain('Skerry Light is ours.');
    });

    it('gives up on a server that keeps ending, says so, and comes back on Restart', async () => {
      await eventually(() => {
        const pid = server();
        if (pid) process.kill(pid, 'SIGKILL');
        return status();
      }).toContain('stopped');
      await eventually(() => find('[role=alert]').innerText()).toContain('kept ending');
      await editor.run('Notifications: Clear All Notifications');
      await find('[data-action=restart]').click();
      await eventually(() => editor.text()).toContain('Skerry Light is ours.');
    });

    it('comes back on Restart from a server that hangs in a save', async () => {
      process.kill(server(), 'SIGSTOP');
      await write('Skerry Light is theirs.');
      await editor.run('RDF Prose: Restart');
      await eventually(() => find('#draft').inputValue()).toBe('Skerry Light is theirs.');
      await find('#draft').press('Enter');
      await eventually(() => editor.text()).toContain('Skerry Light is theirs.');
    });

    it('reads the file outside once the workspace is trusted', async () => {
      await editor.open('ada.ttl');
      await editor.run('Workspaces: Manage Workspace Trust');
      await editor.page
        .getByRole('button', { name: /^Trust\b/ })
        .first()
        .click();
      await eventually(() => editor.text()).toBe('Ada was born in Eboracum.');
    });
  },
);
