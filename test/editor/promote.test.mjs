import assert from 'node:assert/strict';
import { appendFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import {
  actionsAt, applyReview, chooseAction, closeEditors, eventually, internals, messagesDuring, newProject, open, read, rowAt, run, sample, type, withSetting,
} from '../support/inEditor.mjs';

describe('promotion', () => {
  afterEach(closeEditors);

  it("moves a list item into its own project's CLAUDE.md on disk, and undo brings every byte back", async () => {
    const index = '\ufeff# Memory\r\n- 本番に直接 push しない。\r\n  理由は監査。\r\n  - 例外なし\n- Keep this.\r\n';
    const rules = '# App\n\n## Rules\n\n- Run the tests.\n';
    const { inStore, inProject } = await newProject('promoting', { 'MEMORY.md': index }, { '.claude/CLAUDE.md': rules });
    const { document } = await open(inStore('MEMORY.md'));
    assert.match((await messagesDuring(() => chooseAction(document, 2, 'Promote to CLAUDE.md'))).join(), /^Done: /);
    assert.equal(read(inProject('.claude/CLAUDE.md')), `${rules}- 本番に直接 push しない。\n  理由は監査。\n  - 例外なし\n`);
    assert.equal(read(inStore('MEMORY.md')), '\ufeff# Memory\r\n- Keep this.\r\n');
    await eventually(() => assert.doesNotMatch(document.getText(), /push/));

    await run('undo');
    assert.deepEqual([read(inStore('MEMORY.md')), read(inProject('.claude/CLAUDE.md'))], [index, rules]);
  });

  it('saves unsaved text first, without formatting it', async () => {
    const { inStore, inProject } = await newProject('unsaved', { 'MEMORY.md': '- Trailing spaces stay.  \n' }, { 'AGENTS.md': '# App\n' });
    await withSetting('files.trimTrailingWhitespace', true, async () => {
      const editor = await open(inStore('MEMORY.md'));
      await type(editor, 0, '- Never edit generated files.\n');
      await chooseAction(editor.document, 0, 'Promote to AGENTS.md');
      assert.equal(editor.document.isDirty, false);
    });
    assert.match(read(inProject('AGENTS.md')), /^- Never edit generated files\.$/m);
    assert.equal(read(inStore('MEMORY.md')), '- Trailing spaces stay.  \n');
  });

  it('is offered on any line when asked for, and not in other Markdown', async () => {
    const { inStore } = await newProject('offering', { 'MEMORY.md': '- The cart is a drawer.\n' });
    const titles = async (file) => (await actionsAt((await open(file)).document, 0)).map(({ title }) => title).filter((title) => title.startsWith('Promote'));
    assert.deepEqual(await titles(inStore('MEMORY.md')), ['Promote to CLAUDE.md', 'Promote to AGENTS.md', 'Promote to…']);
    assert.deepEqual(await titles(path.join(sample.projects.shop, 'README.md')), []);
  });

  it('takes a whole note from the tree, with its index line, after a review', async () => {
    const memory = { 'MEMORY.md': '- [Money](money.md) — integers\n- Keep this.\n', 'money.md': '---\ntype: feedback\n---\nAlways store prices as integers.\n' };
    const { inStore, inProject } = await newProject('whole', memory, { 'CLAUDE.md': '# App\n' });
    const { node } = await rowAt((await internals()).lens.tree, 'whole', 'feedback', 'money');
    await open(inStore('money.md'));
    await applyReview(run('promoteToClaude', node), (review) => {
      assert.deepEqual(review.getChildren().map((change) => path.basename(change.path)).sort(), ['CLAUDE.md', 'MEMORY.md', 'money.md']);
      assert.ok(existsSync(inStore('money.md')), 'nothing is written during the review');
    });
    assert.match(read(inProject('CLAUDE.md')), /Always store prices as integers\./);
    assert.deepEqual([existsSync(inStore('money.md')), read(inStore('MEMORY.md'))], [false, '- Keep this.\n']);
    await eventually(() => assert.deepEqual(vscode.window.tabGroups.activeTabGroup.tabs.map(({ label }) => label), []));
  });

  it('copies from Codex into the project that the task group is about', async () => {
    const handbook = path.join(sample.stores.codex, 'MEMORY.md');
    const before = read(handbook);
    const { document } = await open(handbook);
    await chooseAction(document, before.split('\n').findIndex((line) => line.includes('Tide times are stored')), 'Promote to AGENTS.md');
    assert.match(read(path.join(sample.projects.tidetable, 'AGENTS.md')), /^- Tide times are stored in UTC and converted only in tidetable\/render\.py\.$/m);
    assert.equal(read(handbook), before);
  });

  describe('with a preview', () => {
    const index = '- Never edit generated files.\n- Keep this.\n';

    async function promoteWhile(name, meanwhile) {
      const place = await newProject(name, { 'MEMORY.md': index }, { 'CLAUDE.md': '# App\n' });
      const editor = await open(place.inStore('MEMORY.md'));
      await withSetting('memoryLens.previewEveryChange', true, () =>
        applyReview(chooseAction(editor.document, 0, 'Promote to CLAUDE.md'), (review) => meanwhile({ ...place, review, document: editor.document })));
      return [read(place.inStore('MEMORY.md')), read(place.inProject('CLAUDE.md'))];
    }

    it('situation 18: is refused whole when an agent writes between the preview and the apply', async () => {
      const files = await promoteWhile('racing', ({ inStore }) => appendFileSync(inStore('MEMORY.md'), '- From the agent.\n'));
      assert.deepEqual(files, [`${index}- From the agent.\n`, '# App\n']);
    });

    it('is refused whole when the person types meanwhile', async () => {
      const files = await promoteWhile('meddling', async ({ document }) => type(await vscode.window.showTextDocument(document), 0, 'x'));
      assert.deepEqual(files, [index, '# App\n']);
    });

    it('never removes the line when its destination is unticked', async () => {
      assert.deepEqual(await promoteWhile('unticking', ({ review, inProject }) => review.tick(inProject('CLAUDE.md'), false)), [index, '# App\n']);
    });
  });
});
