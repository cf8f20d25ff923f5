import assert from 'node:assert/strict';
import { joinSentences } from '../../../src/core/text/joinSentences.ts';

describe('joinSentences', () => {
  it('puts a space between sentences, but none after a Japanese full stop', () => {
    assert.equal(joinSentences('It is empty.', 'Remove it.'), 'It is empty. Remove it.');
    assert.equal(joinSentences('空です。', '次の行: a.md', '削除してください。'), '空です。次の行: a.md 削除してください。');
  });

  it('passes over empty sentences', () => {
    assert.equal(joinSentences('', 'Keep it.', ''), 'Keep it.');
  });
});
