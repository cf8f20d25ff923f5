import assert from 'node:assert/strict';
import { longIndexEntry } from '../../../src/core/rules/budget/longIndexEntry.ts';
import { longInstructions } from '../../../src/core/rules/budget/longInstructions.ts';
import { budgetRules } from '../../../src/core/rules/budget/index.ts';
import { nearLimit } from '../../../src/core/rules/budget/nearLimit.ts';
import { notLoaded } from '../../../src/core/rules/budget/notLoaded.ts';
import { over25kb } from '../../../src/core/rules/budget/over25kb.ts';
import { applyFix, CODEX_STORE, hostWith, lint, STORE, testRule } from '../../support/ruleTester.mjs';

const entries = (count, words = 'entry') => `- ${words}\n`.repeat(count);
const index = (text) => ({ 'MEMORY.md': text });

describe('not-loaded', () => {
  testRule(notLoaded, [
    { title: 'is quiet on 200 lines with frontmatter and comments', files: index(`---\na: b\n---\n${entries(100)}<!-- c -->\n${entries(100)}\n\n`) },
    {
      title: 'starts at the first lost line, and counts entries rather than lines',
      files: index(`${entries(200)}\n⟦## 見出し\n- 一つ目 😀\n  wrapped\n- two⟧\n`), message: /only 200 lines of this index, which has 205\. 2 entries never load/,
    },
    { title: 'names the size limit', files: index(`${entries(2, 'あ'.repeat(12_000))}⟦- ${'あ'.repeat(2000)}⟧`), message: /25,000 characters.*1 entry never loads/ },
    { title: 'starts inside a giant first line', files: index(`${'a'.repeat(25_000)}⟦bc⟧`), message: /text from here on/ },
    {
      title: 'names bytes when they are the hard limit', config: { 'index.hardByteLimit': true },
      files: index(`${entries(1, 'あ'.repeat(8000))}⟦- ${'あ'.repeat(400)}⟧`), message: /documented 25,000/,
    },
    {
      title: 'underlines the middle of a Codex summary', store: CODEX_STORE, exactBytes: true,
      files: { 'memory_summary.md': `${'a'.repeat(5000)}⟦中央⟧${'z'.repeat(5000)}` }, message: /Codex .* 10,000 of this summary's 10,006 bytes/,
    },
    {
      title: 'underlines the bytes that Codex drops from AGENTS.md', exactBytes: true,
      files: { '/work/shop/AGENTS.md': `${'a'.repeat(32_767)}⟦規則⟧\n` }, message: /Codex .* drops the 6 bytes/,
    },
    {
      title: 'underlines a whole file for which no budget is left', exactBytes: true,
      files: { '/work/.git/HEAD': 'x', '/work/AGENTS.md': 'a'.repeat(32_768), '/work/shop/AGENTS.md': '⟦# Rules\n- one⟧\n' },
    },
  ]);

  it('situation 1: names each lost entry, and says what moving one up pushes out', () => {
    const host = hostWith(index(`${entries(4)}- use A\n${entries(194)}- the last that loads\n- A is wrong, use B\n`));
    const [problem] = lint(host, [notLoaded]);
    assert.deepEqual(problem.related.map(({ message }) => message), ['Never loads: A is wrong, use B']);
    const [fix] = problem.fixes();
    assert.match(fix.plan(host).cautions[0], /the last that loads/);
    applyFix(host, problem, fix);
    assert.deepEqual(lint(host, [notLoaded])[0].related.map(({ message }) => message), ['Never loads: the last that loads']);
  });

  it('does not quote a secret in a lost entry', () => {
    const key = `ghp_${'a1B2c3'.repeat(6)}`;
    assert.ok(!lint(hostWith(index(`${entries(200)}- token ${key}`)), [notLoaded])[0].related[0].message.includes(key));
  });

  it('reports an index that is too large to read', () => {
    const problems = lint(hostWith({ 'MEMORY.md': 'a'.repeat(4_194_305), 'note.md': 'a'.repeat(4_194_305) }), [notLoaded]);
    assert.deepEqual(problems.map(({ path, severity }) => [path, severity]), [[`${STORE.path}/MEMORY.md`, 'error']]);
  });

  it('situation 24: holds the MEMORY.md of Codex to no limit', () => {
    const host = hostWith(index(entries(2000, 'あ'.repeat(300))), { store: CODEX_STORE });
    assert.deepEqual(lint(host, budgetRules, { store: CODEX_STORE }), []);
  });
});

describe('over-25kb', () => {
  const japanese = `${'あ'.repeat(8333)}⟦いう⟧\n- more\n`;
  testRule(over25kb, [
    { title: 'marks where text that still loads passes 25,000 bytes', files: index(japanese), message: /2\.1\.358 still loads/ },
    { title: 'is quiet where the text is cut anyway', files: index('a'.repeat(26_000)) },
    { title: 'is quiet when bytes are the hard limit', files: index('あ'.repeat(9000)), config: { 'index.hardByteLimit': true } },
  ]);
});

describe('near-limit', () => {
  testRule(nearLimit, [
    { title: 'is quiet at 179 lines', files: index(entries(179)) },
    { title: 'warns from 180 lines', files: index(`${entries(179)}⟦- last⟧\n`), message: /180 of the 200 lines/ },
    { title: 'warns from 20,000 characters', files: index(`${'あ'.repeat(19_998)}\n⟦a⟧`), message: /of the 25,000 characters/ },
    { title: 'follows the setting', files: index('a\n⟦b⟧'), config: { 'index.warnLines': 2 } },
    { title: 'leaves an index that is cut to not-loaded', files: index(entries(201)) },
    { title: 'tells of a nearly full summary', store: CODEX_STORE, files: { 'memory_summary.md': `${'a'.repeat(9000)}\n⟦b⟧` }, message: /10,000 bytes/ },
  ]);
});

describe('long-index-entry', () => {
  testRule(longIndexEntry, [
    { title: 'underlines a line past 200 characters', files: index(`- ${'あ'.repeat(198)}  \n⟦- ${'あ'.repeat(199)}⟧\n`), message: /201 characters/ },
    { title: 'is quiet on comments, frontmatter and notes', files: { ...index(`---\na: ${'a'.repeat(300)}\n---\n<!-- ${'a'.repeat(300)} -->`), 'a.md': 'a'.repeat(300) } },
  ]);
});

describe('long-instructions', () => {
  testRule(longInstructions, [
    { title: 'underlines line 201 of CLAUDE.md', files: { '/work/shop/CLAUDE.md': `${entries(200)}⟦- 規則⟧\n- more\n` }, message: /202 lines/ },
    { title: 'does not count what is stripped', files: { '/work/shop/CLAUDE.md': `---\na: b\n---\n\n<!--\nc\n-->\n${entries(200)}\n` } },
    { title: 'is quiet on a long skill', files: { '/work/shop/.claude/skills/a/SKILL.md': entries(300) } },
  ]);
});

describe('not-loaded, for a summary that cannot be checked', () => {
  it('says that Codex leaves out its memory for bad UTF-8, and not for a NUL, which it lets through', () => {
    const messagesFor = (...bytes) => lint(hostWith({ 'memory_summary.md': Uint8Array.of(...bytes) }, { store: CODEX_STORE }), [notLoaded], { store: CODEX_STORE }).map(({ message }) => message);
    assert.deepEqual([messagesFor(0x82, 0xa0), messagesFor(0x61, 0)], [['It is not valid UTF-8, so Codex leaves out its whole memory.'], []]);
  });
});
