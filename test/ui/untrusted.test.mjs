import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeTree } from '../support/scratch.mjs';
import { sitting, waitUntil } from '../support/workbench.mjs';

const INDEX = '- Always water the office plants on Monday.\n';

describe('a repository that is not trusted, and whose settings name a private folder as its memory', function suite() {
  let editor;
  const read = (...parts) => readFileSync(path.join(editor.place.home, ...parts), 'utf8');
  const prepare = ({ projects }, { home }) => {
    writeTree(home, { 'private/MEMORY.md': INDEX });
    writeTree(projects.shop, {
      '.claude/settings.json': '{"autoMemoryDirectory": "~/private"}',
      '.vscode/settings.json': '{"memoryLens.promote.heading": "Planted words"}',
    });
  };
  sitting(this, { restricted: true, sample: false, prepare }, (opened) => (editor = opened));

  it('changes that folder only after its real path is shown, and writes none of its words', async () => {
    await editor.openSidebar();
    await editor.row('MEMORY.md').click();
    await editor.clickLine('office');
    await editor.quickFix('Promote to CLAUDE.md');
    const dialog = editor.page.locator('.monaco-dialog-box', { hasText: path.join(editor.place.home, 'private', 'MEMORY.md') });
    await dialog.waitFor();
    assert.equal(read('private', 'MEMORY.md'), INDEX);
    await dialog.getByRole('button', { name: 'Continue' }).click();
    await waitUntil(() => read('private', 'MEMORY.md') !== INDEX);
    assert.match(readFileSync(path.join(editor.sample.projects.shop, 'CLAUDE.md'), 'utf8'), /^#+ Rules\n+- Always water/m);
  });
});
