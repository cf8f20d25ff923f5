import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sourceOf } from '../../../src/core/language/cues.ts';
import { LANGUAGES } from '../../../src/core/language/languages.ts';
import { prefixesOf } from '../../../src/core/language/prefixes.ts';
import { CueScanner, SCANNED_CUES } from '../../../src/core/language/scanner.ts';

describe('cue scanner', () => {
  it('knows how the matches of a pattern begin', () => {
    const cases = [
      [/(?:un)?merged|tbd/, ['mer', 'unm', 'tbd']], [/no reply/, ['no ']], [/\d+ tests/, ['0']], [/(?<=a)未(?:了|定)|[残宿]/, ['未', '残', '宿']],
      [/[^a]b/, ['']], [/a{1,3}b/, ['a']],
    ];
    for (const [{ source }, prefixes] of cases) assert.deepEqual(prefixesOf(source), prefixes, source);
  });

  it('finds all that a plain search with each pattern finds', () => {
    const text = ['examples.jsonl', 'progress-notes.txt'].map((name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'))
      .join('\n').toLowerCase();
    let compared = 0;
    for (const language of LANGUAGES) {
      const found = new Set(new CueScanner(language).scan(text).map(({ cue, start }) => `${cue} ${start}`));
      for (const cue of SCANNED_CUES.filter((name) => language.cues[name])) {
        const source = language.matchesWholeWords ? `\\b(?:${sourceOf(language, cue)})(?![a-z])` : sourceOf(language, cue);
        for (const { 0: words, index } of text.matchAll(new RegExp(source, 'gm'))) {
          const isInsideWord = /^\w[a-z]$|^\d\d$/.test(text.slice(index - 1, index + 1));
          assert.ok(isInsideWord || found.has(`${cue} ${index}`), `${cue}: ${words}`);
          compared++;
        }
      }
    }
    assert.ok(compared > 300);
  });
});
