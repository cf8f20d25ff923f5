import assert from 'node:assert/strict';
import { exportNotes } from '../../../src/core/export/exportNotes.ts';
import { planExport } from '../../../src/core/export/planExport.ts';
import { readStore } from '../../../src/core/store/snapshot.ts';
import { GITHUB_TOKEN } from '../../support/fakeSecrets.mjs';
import { hostWith, STORE } from '../../support/ruleTester.mjs';

const exported = (files, options) => exportNotes(readStore(hostWith(files), STORE).files, options);

describe('export', () => {
  it('joins whole notes with their status, lowers their headings and redacts them, however they were saved', () => {
    const note = `---\ndescription: key ${GITHUB_TOKEN}\nstatus: partial\n---\n\n# 配備🙂\n\nパスワード：hunter22\n`;
    const expected = '# Notes from memory\n\n## shop\n\n### a.md\n\n- description: key [REDACTED]\n- status: partial\n\n#### 配備🙂\n\nパスワード：[REDACTED]\n';
    assert.equal(exported({ 'a.md': note }).markdown, expected);
    assert.equal(exported({ 'a.md': `\ufeff${note.replaceAll('\n', '\r\n')}` }).markdown, expected);
  });

  it('keeps text that stands where frontmatter would', () => {
    assert.match(exported({ 'a.md': '---\nNever touch production.\n---\nOne table.\n' }).markdown, /a\.md\n\nNever touch production\.\n---\nOne table/);
    assert.match(exported({ 'a.md': '---\nstatus：partial\n---\nOne table.\n' }).markdown, /status：partial/);
    assert.match(exported({ 'a.md': '---\nname: a\n  status: partial\n---\nOne table.\n' }).markdown, /- status: partial/);
  });

  it('keeps the status of a note whose frontmatter is broken', () => {
    assert.match(exported({ 'a.md': '---\nname: [oops\nstatus: partial\n---\nOne table.\n' }).markdown, /- status: partial\n\nOne table/);
  });

  it("keeps a note's own fields, redacted, and says a wrapped description once", () => {
    const own = 'tags:\n  - a\n# status: partial\npassword: >\n  Kx82mmQp\nmetadata:\n  warning: never on Friday\n';
    const { markdown } = exported({ 'a.md': '---\n"name": a\ndescription: Deploys: blue\nand green\n---\nA\n', 'b.md': `---\nname: b\n${own}  type: user\n---\nB\n` });
    assert.ok(markdown.includes('a.md\n\n- description: Deploys: blue\n\nand green\n---\nA\n'), markdown);
    assert.ok(markdown.includes(`b.md\n\n- type: user\n\n~~~~yaml\n${own.replace('Kx82mmQp', '[REDACTED]')}~~~~\n\nB\n`), markdown);
  });

  it('hides a password in a field of any shape, and keeps the rest of a mapping', () => {
    const fields = ['passwords:\n  staging: Hunter2024x!', 'password: ["Hunter2024x!"]', 'notes: "db password: \\"Hunter2024x!\\""', 'notes: The db password is\n  Hunter2024x!'];
    for (const field of fields) assert.ok(exported({ 'a.md': `---\n${field}\n---\nA\n` }).markdown.includes(field.replace('Hunter2024x!', '[REDACTED]')), field);
    for (const field of ['metadata: { type: user, owner: ops }', 'status:\n  web: deployed']) assert.ok(exported({ 'a.md': `---\n${field}\n---\nA\n` }).markdown.includes(field), field);
  });

  it('hides a password that only the decoded description shows to be one', () => {
    for (const value of ['"db password: \\"Hunter2024x!\\""', 'The db password is\n  Hunter2024x!', '>\n  パスワードは\n  Hunter2024x! です']) {
      assert.match(exported({ 'a.md': `---\ndescription: ${value}\nmetadata:\n  type: user\n---\nA\n` }).markdown, /^- description: .*\[REDACTED\].*\n- type: user\n\nA\n$/m, value);
    }
  });

  it('closes a code block that a note leaves open', () => {
    assert.match(exported({ 'a.md': '````sh\n# not a heading\n', 'b.md': 'B' }).markdown, /\n# not a heading\n````\n\n### b\.md\n\nB\n$/);
  });

  it('takes only the rules, each with its wrapped lines and children', () => {
    const { markdown, files } = exported({
      'a.md': '* Never copy settings.py whole\n  to production.\n  * staging is the same\n* 48 tests passed.\n\n本番では必ずバックアップを取ること。\n',
      'b.md': 'The slide body goes over HTTP.\n',
    }, { rulesOnly: true });
    const rules = '- Never copy settings.py whole\n  to production.\n  * staging is the same\n- 本番では必ずバックアップを取ること。\n';
    assert.deepEqual([markdown, files.length], [`# Rules from memory\n\n## shop\n\n### a.md\n\n${rules}`, 1]);
  });

  it('is never written into a store, by any name or link', () => {
    const host = hostWith({ 'a.md': 'A', '/work/door': { link: STORE.path }, '/other/MEMORY.md': '' });
    for (const path of [`${STORE.path}/out.txt`, `${STORE.path}/new/out.md`, '/work/door/out.md', '/other/out.md']) {
      assert.throws(() => planExport(host, [STORE], exported({ 'a.md': 'A' }), path), /is in a memory store/, path);
    }
  });
});
