import assert from 'node:assert/strict';
import { sharedStore } from '../../../src/core/rules/store/sharedStore.ts';
import { strandedStore } from '../../../src/core/rules/store/strandedStore.ts';
import { unreadable } from '../../../src/core/rules/store/unreadable.ts';
import { runSteps } from '../../../src/core/steps.ts';
import { readStore } from '../../../src/core/store/snapshot.ts';
import { applyFix, hostWith, lint, linterFor, PROJECT, STORE, testRule } from '../../support/ruleTester.mjs';

const OLD = { ...STORE, name: 'old', path: '/home/dev/.claude/projects/-work-old/memory', project: { state: 'missing', folder: '/work/old' } };

describe('stranded-store', () => {
  testRule(strandedStore, [
    { title: 'is quiet on a store in use', files: { 'MEMORY.md': '# 記憶' } },
    { title: 'is quiet where the project is unknown', files: { 'MEMORY.md': 'a' }, store: { ...STORE, project: { state: 'unknown' } } },
    { title: 'is quiet on an empty store', files: {}, store: OLD },
    { title: 'names the missing folder', files: { 'MEMORY.md': '\n⟦# 記憶⟧\n', 'a.md': 'a' }, store: OLD, message: /\/work\/old is missing/ },
    {
      title: 'says so where a folder whose name encodes alike reads it', files: { 'MEMORY.md': '⟦a⟧', '/work/営業': { folder: true } }, message: /\/work\/営業 reads this memory/,
      store: { ...OLD, path: '/home/dev/.claude/projects/-work---/memory', project: { state: 'missing', folder: '/work/経理' } },
    },
    {
      title: 'situation 9: names the store that is read instead', files: { 'a.md': '⟦a⟧' },
      store: { ...OLD, project: { state: 'superseded', folder: PROJECT, activeStore: STORE.path } }, message: /uses ~\/\.claude\/projects\/-work-shop/,
    },
  ]);

  it('situation 7: suggests the renamed folder, and merges without deleting', () => {
    const host = hostWith({ [`${OLD.path}/a.md`]: { text: 'old note\n', modifiedMs: 1 }, 'b.md': 'new note\n' });
    const audited = [OLD, STORE].map((store) => readStore(host, store));
    const [problem] = runSteps(linterFor(host, [strandedStore]).checkStore(audited[0], audited));
    assert.match(problem.message, /If it is now \/work\/shop/);
    applyFix(host, problem, problem.fixes()[0]);
    assert.deepEqual([`${OLD.path}/a.md`, `${STORE.path}/a.md`, `${STORE.path}/b.md`].map(host.text), ['old note\n', 'old note\n', 'new note\n']);
  });
});

describe('shared-store', () => {
  const store = { ...STORE, project: { state: 'shared', folders: ['/w/営業', '/w/経理'] } };
  testRule(sharedStore, [
    { title: 'situation 8: names both folders', files: { 'MEMORY.md': '⟦# 記憶⟧' }, store, message: /\/w\/営業, \/w\/経理/ },
    { title: 'is quiet when a setting shares it on purpose', files: { 'MEMORY.md': 'a' }, store: { ...store, chosenBy: 'A setting.' } },
    { title: 'is quiet on one folder', files: { 'MEMORY.md': 'a' } },
  ]);
});

describe('unreadable', () => {
  it('gives one finding for each file, with its cause', () => {
    const shiftJis = Uint8Array.of(0x93, 0xfa, 0x96, 0x7b);
    const problems = lint(hostWith({
      'MEMORY.md': { denied: true }, 'a.md': shiftJis, 'b.md': 'a'.repeat(4_194_305), 'c.md': { link: 'gone' }, 'fine.md': 'x', [`${PROJECT}/AGENTS.md`]: shiftJis,
    }), [unreadable]);
    const expected = [/MEMORY\.md.*permissions/, /a\.md.*not UTF-8/, /b\.md.*4 MiB/, /c\.md.*leads nowhere/, /AGENTS\.md.*not UTF-8/];
    assert.equal(problems.length, expected.length);
    problems.forEach(({ path, message }, order) => assert.match(`${path} ${message}`, expected[order]));
  });
});
