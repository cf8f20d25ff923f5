import assert from 'node:assert/strict';
import { claudeCode } from '../../../src/core/agents/claudeCode/index.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { planMoveSection, suggestSectionMove } from '../../../src/core/edits/moveSection.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const path = '/p/CLAUDE.md';
const TEXT = '# Shop\n\n## API 設計 😀\n\nIn `src/api/user.ts` and src/api/v2/, and/or *.sql. See [it](docs/a.md), @docs/a.md\n\n### More\n\nx\n\n## Last\n\ny\n';
const FILES = { [path]: TEXT, '/p/src/api/user.ts': 'x', '/p/src/api/v2/a.ts': 'x', '/p/docs/a.md': 'a' };
const move = { path, offset: TEXT.indexOf('In'), name: 'api', globs: ['src/api/**'] };

describe('moving a section to a rule file', () => {
  it('suggests a free name, and globs for the paths that exist', () => {
    const host = memoryHost({ ...FILES, '/p/.claude/rules/api-設計.md': 'x' });
    assert.deepEqual(suggestSectionMove(host, path, parseDocument(TEXT), move.offset),
      { path, offset: TEXT.indexOf('## API'), name: 'api-設計-2', globs: ['src/api/**', '**/*.sql', 'docs/**'] });
    assert.equal(suggestSectionMove(host, path, parseDocument(TEXT), 0), undefined);
  });

  it('takes along the heading that forbids it, and the definitions of its links', () => {
    const text = '# Shop\n\n## 禁止事項\n\n### DB\n\n- [初期化][1]する\n\n## Links\n\n[1]: docs/a.md\n';
    const host = memoryHost({ ...FILES, [path]: text });
    host.apply(planMoveSection(host, { ...move, offset: text.indexOf('### DB') }));
    assert.ok(host.text('/p/.claude/rules/api.md').endsWith('---\n\n## 禁止事項\n\n### DB\n\n- [初期化][1]する\n\n[1]: ../../docs/a.md\n'));
  });

  it('takes subsections along, and keeps links, imports, line endings and the BOM', () => {
    const saved = `\ufeff${TEXT.replaceAll('\n', '\r\n')}`;
    const host = memoryHost({ ...FILES, [path]: saved });
    host.apply(planMoveSection(host, { ...move, offset: saved.indexOf('In') }));
    assert.equal(host.text(path), '\ufeff# Shop\r\n\r\n## Last\r\n\r\ny\r\n');
    assert.deepEqual(host.text('/p/.claude/rules/api.md').split('\r\n'), [
      '---', 'paths:', '  - "src/api/**"', '---', '', '## API 設計 😀', '',
      'In `src/api/user.ts` and src/api/v2/, and/or *.sql. See [it](../../docs/a.md), @../../docs/a.md', '', '### More', '', 'x', '',
    ]);
    const { files, onDemand } = claudeCode.loadContext(host, '/p');
    assert.deepEqual([...files, ...onDemand].map((file) => file.path), [path, '/p/docs/a.md', '/p/.claude/rules/api.md']);
  });

  it('leaves no blank line behind the last section', () => {
    const host = memoryHost({ [path]: '## A\n\na\n\n## B\n\nb' });
    host.apply(planMoveSection(host, { ...move, offset: 10 }));
    assert.equal(host.text(path), '## A\n\na\n');
  });

  it('moves a section of the user file to the user rules', () => {
    const user = '/home/dev/.claude/CLAUDE.md';
    const { changes, cautions } = planMoveSection(memoryHost({ [user]: TEXT }), { ...move, path: user });
    assert.deepEqual([changes[0].path, cautions], ['/home/dev/.claude/rules/api.md', []]);
  });

  it('says first that Codex will lose the section', () => {
    const host = memoryHost({ '/p/AGENTS.md': TEXT, [path]: { link: 'AGENTS.md' } });
    assert.deepEqual(planMoveSection(host, move).cautions, ['Codex reads this file too, and will no longer see the section.']);
  });

  it('refuses what would overwrite, escape or never load', () => {
    const refuses = (files, change, message) => assert.throws(() => planMoveSection(memoryHost({ ...FILES, ...files }), { ...move, ...change }),
      { name: 'Refusal', message });
    refuses({ '/p/.claude/rules/api.md': 'x' }, {}, /already exists/);
    refuses({}, { name: '../x' }, /cannot name/);
    refuses({}, { globs: ['**'] }, /Name the files/);
    refuses({}, { offset: 0 }, /no section/);
    refuses({ '/p/.claude/settings.json': '{"claudeMdExcludes":["**/rules/**"]}' }, {}, /never load.*claudeMdExcludes/);
  });
});
