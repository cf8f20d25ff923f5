import assert from 'node:assert/strict';
import { markAsPastEdits } from '../../../src/core/compress/markAsPast.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';

function mark(text) {
  const document = parseDocument(text);
  const edits = markAsPastEdits(document, ephemeralSpansOf(document)[0]);
  return edits && applyEdits(text, edits);
}

describe('marking a value as true at the time', () => {
  for (const marked of [
    '- 41 passed, 3 failed (true at the time). Carts expire.\r\n',
    '- 締め日のずれは`47c8e0b`で直した（記録時点）。\n',
    '- 52/52 pass locally (true at the time), not deployed yet.\n',
    '- 全文検索：テスト３２件PASS（記録時点）、本番は未デプロイ\n',
    '- 48 tests pass with `pytest -k "a, b"` (true at the time), not deployed yet.\n',
    '- 48 tests pass (unit, e2e) (true at the time), not deployed yet.\n',
    '- Not deployed yet, 48 tests pass (true at the time).\n',
    '**The leak was fixed in 1c7d4f8 (true at the time).** Carts expire.\n',
    '| Pager | 48 tests pass (true at the time) |\n',
    '---\ndescription: "Fixed in commit 1c7d4f8 (true at the time)"\n---\n',
  ]) it(`gives ${JSON.stringify(marked)}`, () => assert.equal(mark(marked.replace(/ \(true at the time\)|（記録時点）/, '')), marked));

  it('leaves a pasted log as it is', () => assert.equal(mark('```\n48 passed in 2s\n```\n'), undefined));
});
