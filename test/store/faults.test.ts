import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { readMarkdown, saveSplice } from '../../src/export/markdown-file';
import { updateAtomically, writeAtomically } from '../../src/store/atomic-write';
import { Sidecar } from '../../src/store/sidecar';
import { cli } from '../support/cli';
import { folderWith, textOf } from '../support/describing';
import { PREFIXES } from '../support/examples';
import { canMount, canTrace, whileReadOnly } from '../support/faults';
import { openInServer } from '../support/language-client';
import { lacks } from '../support/requirements';

const run = promisify(execFile);
const SAVER = resolve('.cache/save-notes.js');
const DATA = `${PREFIXES}$0:Ada :birthPlace :York .\n:Leeds :country :England .\n`;
const STORED = '{"descriptions":[],"inserted":["old"],"version":1}';
const settings = { useModels: false };

const notesIn = (folder) => JSON.parse(readFileSync(join(folder, 'a.ttl.prose.json'), 'utf8')).inserted;
const sentence = (text) => ({ facts: [0], text });

beforeAll(() => {
  buildSync({ entryPoints: ['test/support/save-notes.ts'], bundle: true, platform: 'node', outfile: SAVER });
});

describe('saving at once', () => {
  it('loses no update among four processes', async () => {
    const folder = folderWith({});
    await Promise.all(
      [...'abcd'].map((name) => run(process.execPath, [SAVER, 'a.ttl', name, '50'], { cwd: folder })),
    );
    expect(new Set(notesIn(folder)).size).toBe(200);
    expect(readdirSync(folder)).toEqual(['a.ttl.prose.json']);
  });

  it("keeps both windows' sentences, and refuses one that would replace a sentence unseen", async () => {
    const one = await openInServer(DATA, { settings });
    const other = await openInServer(DATA, { settings, folder: dirname(one.path) });
    const { version, subject } = await other.view();
    await one.save(sentence('Ada hails from York.'));
    await expect(
      other.send('rdfProse/plan', {
        uri: other.uri,
        version,
        subject: subject.key,
        change: sentence('Ada, of York.'),
      }),
    ).rejects.toThrow('changed meanwhile. Make the change again');
    other.position = { line: other.position.line + 1, character: 0 };
    await other.save(sentence('Leeds lies in England.'));
    expect(cli(dirname(one.path), 'describe a.ttl --no-models').stdout).toMatch(
      /hails from York[^]*lies in England/,
    );
  });

  it("does not write the editor's region over what the command line exported meanwhile", () => {
    const folder = folderWith({ 'a.ttl': DATA.replace('$0', ''), 'guide.md': '# Guide\n' });
    const guide = join(folder, 'guide.md');
    const seen = readMarkdown(guide);
    cli(folder, 'export a.ttl --into guide.md --no-models');
    expect(() => saveSplice(guide, seen, { start: 8, end: 8, text: 'More.' })).toThrow('export again');
    expect(readMarkdown(guide)).toContain('York');
  });

  it('starts again where another process took it for dead and saved first', () => {
    const folder = folderWith({ 'a.txt': 'old' });
    const path = join(folder, 'a.txt');
    updateAtomically(path, () => {
      const text = readFileSync(path, 'utf8');
      if (text === 'old') {
        rmSync(
          join(
            folder,
            readdirSync(folder).find((name) => name.endsWith('.tmp')),
          ),
        );
        writeFileSync(path, 'old, theirs');
      }
      return `${text}, mine`;
    });
    expect(readFileSync(path, 'utf8')).toBe('old, theirs, mine');
  });

  it('waits only so long for a process that hangs', () => {
    const folder = folderWith({ [`a.txt.${process.ppid}-0123abcd.tmp`]: '' });
    writeAtomically(join(folder, 'a.txt'), 'new');
    expect(readdirSync(folder)).toEqual(['a.txt']);
  });
});

it.skipIf(process.platform === 'win32')("keeps a file's mode", () => {
  const path = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
  chmodSync(path, 0o666);
  writeAtomically(path, 'new');
  expect(statSync(path).mode & 0o777).toBe(0o666);
});

it.skipIf(lacks(canTrace(), 'strace', 'the kills in mid-save')).each(['fchmod', 'fsync', '/^rename'])(
  'a kill at the system call %s leaves the old file whole, and the next save clears up',
  (call) => {
    const folder = folderWith({ 'a.ttl.prose.json': STORED });
    const save = [process.execPath, SAVER, 'a.ttl', 'lost', '1'];
    const killed = spawnSync('strace', [`--trace=${call}`, `--inject=${call}:signal=KILL`, ...save], {
      cwd: folder,
    });
    expect([killed.signal, notesIn(folder), readdirSync(folder).length]).toEqual(['SIGKILL', ['old'], 2]);
    spawnSync(process.execPath, [SAVER, 'a.ttl', 'new', '1'], { cwd: folder });
    expect([notesIn(folder), readdirSync(folder)]).toEqual([['old', 'new0'], ['a.ttl.prose.json']]);
  },
);

it.skipIf(lacks(canMount(), 'unshare with a tmpfs', 'the full disk'))(
  'a full disk spoils neither a stored file nor a document',
  () => {
    const files = { 'a.ttl': DATA.replace('$0', ''), 'a.ttl.prose.json': STORED, 'guide.md': '# Guide\n' };
    // The mount is the shell's own, and goes with it.
    const script = `mount -t tmpfs -o size=256k none "$DISK" && cp * "$DISK" && cd "$DISK" || exit
      cat /dev/zero > filler
      "$NODE" "$SAVER" a.ttl lost 1
      "$NODE" "$CLI" export a.ttl --into guide.md --no-models; echo $?
      "$NODE" "$CLI" describe a.ttl -o guide.md --no-models; echo $?
      rm filler; ls; cat a.ttl.prose.json guide.md`;
    const { stdout, stderr } = spawnSync('unshare', ['-rm', 'sh', '-c', script], {
      cwd: folderWith(files),
      env: {
        ...process.env,
        DISK: folderWith({}),
        NODE: process.execPath,
        SAVER,
        CLI: resolve('dist/cli.js'),
      },
      encoding: 'utf8',
    });
    const refusals = stderr.matchAll(
      /Cannot write (\S+): no space left on device\. It is left as it was\. Free some space/g,
    );
    expect([...refusals].map(([, file]) => file)).toEqual(['a.ttl.prose.json', 'guide.md', 'guide.md']);
    expect(stdout).toBe(`2\n2\na.ttl\na.ttl.prose.json\nguide.md\n${STORED}# Guide\n`);
  },
);

describe.skipIf(process.platform === 'win32')('a read-only folder', () => {
  it('refuses a sentence and a name, keeps what was stored, and takes both once it can', async () => {
    const client = await openInServer(DATA, { settings });
    await client.save(sentence('Ada hails from York.'));
    const [{ target }] = await client.send('rdfProse/entries', { uri: client.uri, at: client.position });
    const changes = [
      () => client.save(sentence('Ada, of York.')),
      () => client.send('rdfProse/saveEntry', { ...target, value: 'Ada' }),
    ];
    await whileReadOnly(dirname(client.path), async () => {
      for (const change of changes)
        await expect(change()).rejects.toThrow(/prose\.json: permission denied.*Make its folder writable/);
      expect(textOf((await client.view()).result)).toBe('Ada hails from York.');
    });
    for (const change of changes) await change();
    expect(textOf((await client.view()).result)).toBe('Ada, of York.');
  });

  it('says where the sentences are, if they cannot follow renamed data', async () => {
    const client = await openInServer(DATA, { settings, files: { 'a.ttl.prose.json': STORED } });
    await whileReadOnly(dirname(client.path), async () => {
      await client.notify('workspace/didRenameFiles', {
        files: [{ oldUri: client.uri, newUri: `${client.uri}2` }],
      });
      await vi.waitUntil(() => client.messages.length > 0, 60_000);
    });
    expect(client.messages[0]).toContain(`are still in ${client.path}.prose.json`);
  });
});

it('never saves over a stored file that is not UTF-8', () => {
  const folder = folderWith({ 'a.ttl.prose.json': Buffer.from(STORED.replace('old', 'café'), 'latin1') });
  expect(() => new Sidecar(join(folder, 'a.ttl')).update((stored) => stored)).toThrow(
    'Save the file as UTF-8',
  );
});

it('hands the sentences of a document without a file on to the next server', async () => {
  const uri = 'untitled:Untitled-1';
  const first = await openInServer(DATA, { settings, uri });
  await first.save(sentence('Ada hails from York.'));
  const next = await openInServer(DATA, { settings: { ...settings, held: { [uri]: first.held } }, uri });
  expect(textOf((await next.view()).result)).toBe('Ada hails from York.');
});
