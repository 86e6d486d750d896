import { expect, it, onTestFinished } from 'vitest';
import { Editor, eventually, lacksEditor } from '../support/editor';

it.skipIf(lacksEditor("the extension's page"))(
  "shows the README's picture, and follows a link into the manual",
  async () => {
    const editor = await Editor.start({ 'notes.txt': '' });
    onTestFinished(() => editor.stop());
    await editor.page.locator('.activitybar .codicon-extensions-view-icon').click();
    await editor.page.locator('.extension-list-item', { hasText: 'RDF Prose' }).first().click();
    const { panel } = editor;
    await eventually(() =>
      panel
        .locator('img')
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(500);
    const top = () =>
      panel
        .locator('h1', { hasText: /^Export$/ })
        .evaluate((heading) => Math.abs(heading.getBoundingClientRect().top));
    expect(await top()).toBeGreaterThan(800);
    await panel.getByRole('link', { name: 'Export', exact: true }).first().click();
    await eventually(top).toBeLessThan(200);
  },
);
