import assert from 'node:assert/strict';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { diffOf } from '../../../src/core/edits/diff.ts';
import { GITHUB_TOKEN, PRIVATE_KEY } from '../../support/fakeSecrets.mjs';
import { memoryHost } from '../../support/memoryHost.mjs';

const bytesOf = (text) => (text === undefined ? undefined : Buffer.from(text));
const diff = (before, after) => diffOf(memoryHost(), { path: '/home/dev/メモ.md', before: bytesOf(before), after: bytesOf(after) });

describe('diffOf', () => {
  it('shows an edit, a new file and a deletion', () => {
    assert.equal(diff('a\r\n古い\r\n', 'a\r\n新しい🙂\r\n'), '--- ~/メモ.md\n+++ ~/メモ.md\n@@ -1,2 +1,2 @@\n a\n-古い\n+新しい🙂');
    assert.equal(diff(undefined, 'a\n'), '--- /dev/null\n+++ ~/メモ.md\n@@ -0,0 +1,1 @@\n+a');
    assert.equal(diff('a\n', undefined), '--- ~/メモ.md\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-a');
  });

  it('redacts changed lines and context, even the end of a private key whose start is out of view', () => {
    const shown = diff(`${PRIVATE_KEY}\nkey ${GITHUB_TOKEN}\n`, `${PRIVATE_KEY}\nkey [REDACTED]\n`);
    assert.deepEqual(shown.split('\n').slice(2), ['@@ -3,4 +3,4 @@', ' [REDACTED]', ' [REDACTED]', ' [REDACTED]', '-key [REDACTED]', '+key [REDACTED]']);
  });

  it('gives only the sizes of a binary file', () => assert.match(diff('a\0b', 'a'), /3 B before, 1 B after/));

  it('shows a file that changed throughout as replaced', () => {
    const [before, after] = ['old', 'new'].map((word) => Array.from({ length: 1000 }, (_, index) => `${word} ${index}\n`).join(''));
    assert.equal(applyPatch(before, `${diff(before, after)}\n`), after);
  });

  it('is a patch from the one text to the other', () => {
    const text = fc.array(fc.constantFrom('a\n', '- b\n', '\n', '+c\n', '日本\n'), { maxLength: 30 }).map((lines) => lines.join(''));
    fc.assert(fc.property(text, text, (before, after) => applyPatch(before, `${diff(before, after)}\n`) === after), { seed: 2 });
  });
});
