import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { positionAt } from '../../../src/core/document/document.ts';
import { feedbackOn } from '../../../src/core/hook/feedback.ts';
import { newProblems } from '../../../src/core/hook/newProblems.ts';
import { fileRules } from '../../../src/core/rules/fileRules.ts';
import { allRules } from '../../../src/core/rules/index.ts';
import { readToolWrite } from '../../../src/core/hook/toolWrite.ts';
import { writtenMemoryFile } from '../../../src/core/hook/writtenFile.ts';
import { hostWith, PROJECT, STORE } from '../../support/ruleTester.mjs';

const NOTE = `${STORE.path}/note.md`;
const INDEX = `${STORE.path}/MEMORY.md`;
const OLD = '- Fixed in commit 3f9a2c1.\n';
const TOKEN = ['ghp', 'Zq8Lm2Xv7Rt4Kp9Wd3Hs6Bn1Yc5Fg0JuAe2T'].join('_');
const entries = (count) => Array.from({ length: count }, (_, index) => `- entry ${index}\n`).join('');

function problemsOf({ path = NOTE, before, after, tool = 'Write', input, config, files }) {
  const event = { tool_name: tool, cwd: PROJECT, tool_input: { file_path: path, ...input }, tool_response: { originalFile: before } };
  const [host, settings, write] = [hostWith({ [path]: after, ...files }), { ...DEFAULT_CONFIG, ...config }, readToolWrite(event)];
  const file = writtenMemoryFile(host, settings, write);
  return file ? newProblems(host, settings, file, write.textBefore(file.document.text)) : [];
}

const found = (write) => problemsOf(write).map(({ rule, file, span }) => `${positionAt(file.document, span.start).line} ${rule}`);

describe("the hook's rules", () => {
  it('are all those that check a single file', () => assert.deepEqual(fileRules, allRules.filter(({ checkFile }) => checkFile)));
});

describe('what the hook finds', () => {
  it('is the warnings in a new note, in English and Japanese', () => {
    assert.deepEqual(found({ after: `${OLD}- 🙂 テスト55件PASS\n- 本番HTTP200\n` }), ['1 commit-hash', '2 test-count', '3 http-status']);
  });

  it('is nothing in a clean note', () => {
    assert.deepEqual(found({ after: 'HTTP200だけで完成判定しない。\n' }), []);
  });

  it('leaves out an old finding that a rewrite moved, reworded or gave other line endings', () => {
    assert.deepEqual(found({ before: OLD, after: '\ufeff# Title\r\n- The cart was fixed in commit 3f9a2c1.\r\n- 48 tests PASS\r\n' }), ['3 test-count']);
  });

  it('is the new one of two equal findings', () => {
    assert.deepEqual(found({ before: '- Cart: 48 tests PASS\n', after: '- Search: 48 tests PASS\n- Cart: 48 tests PASS\n' }), ['1 test-count']);
  });

  it('works out the earlier text from an Edit or a MultiEdit that does not give it', () => {
    const edit = { old_string: OLD, new_string: `${OLD}- 48 tests PASS\n` };
    assert.deepEqual(found({ tool: 'Edit', input: edit, after: edit.new_string.replaceAll('\n', '\r\n') }), ['2 test-count']);
    const edits = [edit, { old_string: '48', new_string: '52' }];
    assert.deepEqual(found({ tool: 'MultiEdit', input: { edits }, after: `${OLD}- 52 tests PASS\n` }), ['2 test-count']);
    assert.deepEqual(found({ tool: 'Edit', input: { old_string: '- gone\n', new_string: '' }, after: OLD }), []);
    const everywhere = { old_string: 'untested', new_string: '48 tests PASS', replace_all: true };
    assert.equal(found({ tool: 'Edit', input: everywhere, after: '- Cart: 48 tests PASS\n- Tax: 48 tests PASS\n' }).length, 2);
  });

  it('is nothing when lines are only reordered or deleted', () => {
    const lines = [OLD, '- 48 tests PASS\n', '- 本番HTTP200\n', '- Carts expire.\n', '- Search: 48 tests PASS\n'];
    fc.assert(fc.property(fc.shuffledSubarray(lines), (kept) => {
      assert.deepEqual(found({ before: lines.join(''), after: kept.join('') }), []);
    }), { seed: 7, numRuns: 50 });
  });

  it('is the cut when a write pushes the index over, or further over', () => {
    assert.deepEqual(found({ path: INDEX, before: entries(200), after: entries(201) }), ['201 not-loaded']);
    assert.deepEqual(found({ path: INDEX, before: entries(201), after: entries(202) }), ['201 not-loaded']);
  });

  it('is silent on an index that was as long or longer before', () => {
    assert.deepEqual(found({ path: INDEX, before: entries(202), after: entries(202).replace('entry 201', 'a longer entry') }), []);
    assert.deepEqual(found({ path: INDEX, before: entries(205), after: entries(202) }), []);
    assert.deepEqual(found({ path: INDEX, before: entries(205), after: entries(190) }), []);
  });

  it('is silent on an Edit of a CRLF index that only its line endings had put over the limit', () => {
    const before = `- ${'x'.repeat(122)}\n`.repeat(200);
    const after = before.replace('x', 'y').replaceAll('\n', '\r\n');
    assert.match(found({ path: INDEX, after }).join(), /not-loaded/);
    assert.deepEqual(found({ path: INDEX, tool: 'Edit', before, after }), []);
  });

  it('says once that the limit is near', () => {
    assert.match(found({ path: INDEX, before: entries(170), after: entries(185) }).join(), /^\d+ near-limit$/);
    assert.deepEqual(found({ path: INDEX, before: entries(185), after: entries(186) }), []);
  });

  it('follows the severities in the settings', () => {
    const after = `${OLD}- The server is at 10.20.30.40 now.\n`;
    assert.deepEqual(found({ after }), ['1 commit-hash']);
    assert.deepEqual(found({ after, config: { 'rules.commit-hash': 'info', 'rules.ip-address': 'error' } }), ['2 ip-address']);
    assert.deepEqual(found({ after, config: { 'rules.commit-hash': 'off' } }), []);
  });

  it('covers a chosen memory folder with no index yet, a subagent\'s and an extra one', () => {
    const files = { '/home/dev/.claude/settings.json': '{"autoMemoryDirectory": "~/記憶"}' };
    assert.deepEqual(found({ path: '/home/dev/記憶/a.md', after: OLD, files }), ['1 commit-hash']);
    assert.deepEqual(found({ path: `${PROJECT}/.claude/agent-memory/reviewer/a.md`, after: OLD }), ['1 commit-hash']);
    assert.deepEqual(found({ path: '/notes/a.md', after: OLD, config: { extraFolders: ['/notes'] } }), ['1 commit-hash']);
  });

  it('is nothing in other files', () => {
    for (const path of [`${PROJECT}/README.md`, `${PROJECT}/CLAUDE.md`, `${PROJECT}/src/memory/a.md`, `${STORE.path}/a.txt`]) {
      assert.deepEqual(found({ path, after: OLD }), [], path);
    }
  });

  it('ignores other tools, other events and input of any other shape', () => {
    const tool_input = { file_path: NOTE };
    assert.equal(readToolWrite({ tool_name: 'Read', tool_input }), undefined);
    assert.equal(readToolWrite({ hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input }), undefined);
    fc.assert(fc.property(fc.jsonValue(), (value) => readToolWrite(value) === undefined), { seed: 7 });
  });
});

describe('what the hook says', () => {
  it('names the file, and each finding\'s line, rule and words', () => {
    assert.match(feedbackOn(problemsOf({ after: `\n${OLD}` })), /note\.md.*\n- line 2 \[commit-hash\] "[^"]*3f9a2c1" \S/);
  });

  it('stays short, with the errors first, and never repeats a secret', () => {
    const lines = feedbackOn(problemsOf({ after: `${OLD.repeat(30)}- token ${TOKEN}\n` })).split('\n');
    assert.equal(lines.length, 8);
    assert.match(lines[1], /^- line 31 \[secret\]/);
    assert.equal(lines[7], '…and 25 more.');
    assert.ok(!lines.join().includes(TOKEN.slice(4, 12)));
  });

  it('does not quote a secret in the first line that is cut off, even with that rule off', () => {
    const text = feedbackOn(problemsOf({ path: INDEX, after: `${entries(200)}${TOKEN}\n`, config: { 'rules.secret': 'off' } }));
    assert.match(text, /\[not-loaded\]/);
    assert.ok(!text.includes(TOKEN.slice(4, 12)));
  });
});
