import assert from 'node:assert/strict';
import { createTokenCounter } from '../../src/node/tokenizer.ts';

describe('the token counter', () => {
  let count;
  before(() => { count = createTokenCounter(); });

  it('estimates a huge line within 2% of the same words in short lines', () => {
    const sentence = '在庫は五分ごとに差分で取り込み、失敗した分は次の回にまとめて送る。';
    const [exact, estimate] = [count(sentence.repeat(100)) * 60, count(`${sentence.repeat(6000)}\n`)];
    assert.ok(Math.abs(estimate / exact - 1) < 0.02, `${estimate} against ${exact}`);
  });

  it('counts the lines around a huge one exactly', () => {
    const [line, around] = ['word '.repeat(4000), 'Never push to main.\n'];
    assert.equal(count(`${around}${line}\n${around}`), count(around) + count(line) + count(`\n${around}`));
  });
});
