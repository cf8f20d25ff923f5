import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compose } from '../../../src/core/text/composed.ts';

describe('composing kana and Hangul', () => {
  const texts = fc.array(fc.constantFrom('未', 'デ', 'プ', 'ず', 'か', '배', '한', 'a', ' ', '\n', '😀'), { maxLength: 12 });

  it('gives the composed text, and leads from each syllable back to its letters', () => {
    fc.assert(fc.property(texts, (syllables) => {
      const written = syllables.join('').normalize('NFD');
      const { text, offsets } = compose(written);
      assert.equal(text, syllables.join(''));
      let at = 0;
      for (const syllable of syllables) assert.equal(written.slice(offsets[at], offsets[at += syllable.length]), syllable.normalize('NFD'));
    }), { seed: 6 });
  });

  it('keeps a mark that belongs to nothing', () => {
    for (const written of ['\u3099か', 'a\u3099\u3099\u3099', '\u1161']) assert.equal(compose(written).text, written);
  });
});
