import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** One of the sets in fixtures/rewrites: `{ name, before, after, damaged: [{ kind, change, text }] }`. */
export function readRewrites(set) {
  const text = readFileSync(new URL(`../../fixtures/rewrites/${set}.txt`, import.meta.url), 'utf8');
  return text.split(/^=== /m).slice(1).map((entry) => {
    const [, name, before, rest] = /^(.*)\n([^]*?)^>>>\n([^]*)$/m.exec(entry);
    const [rewrite, ...damages] = rest.split(/^!!! /m);
    const after = `${rewrite.trimEnd()}\n`;
    const damaged = damages.map((line) => {
      const [kind, find, replacement = ''] = line.split('\n')[0].replaceAll('\\n', '\n').split(/ \|(?: |$)/);
      assert.ok(after.includes(find), `"${find}" is not in the rewrite of "${name}"`);
      return { kind, change: `${find} → ${replacement}`, text: after.replace(find, () => replacement) };
    });
    return { name, before, after, damaged };
  });
}
