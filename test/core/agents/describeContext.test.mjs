import assert from 'node:assert/strict';
import { codex } from '../../../src/core/agents/codex/index.ts';
import { describeExtent, importTreesOf, loadedTextOf } from '../../../src/core/agents/describeContext.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const TOKEN = ['ghp', 'k3Jq8ZpX2mVb7RtY5nLw9CdF4hGs6AeU1oIx'].join('_');
const CONFIG = '/home/dev/.codex/config.toml';

describe('Describing what an agent loads', () => {
  it('shows no part of a key that a cut splits', () => {
    const context = codex.loadContext(memoryHost({
      [CONFIG]: 'project_doc_max_bytes = 40\nfeatures.memories = true\n',
      '/shop/AGENTS.md': `鍵は ${TOKEN}\n`,
      '/home/dev/.codex/memories/memory_summary.md': `${'a '.repeat(2600)}${TOKEN}${' z'.repeat(2485)}`,
    }), '/shop');
    assert.deepEqual(context.files.map(({ text }) => text.includes(TOKEN.slice(12, 28))), [true, true]);
    const text = loadedTextOf(context);
    assert.ok(!text.includes(TOKEN.slice(12, 28)));
    assert.match(text, /^<!-- \/shop\/AGENTS\.md -->\n\n鍵は .*\n\n<!-- .*memory_summary\.md -->\n\na a .*…53 tokens truncated….* z z\n$/);
  });

  it('counts lines as the editor does, with a BOM and CRLF', () => {
    const host = memoryHost({ [CONFIG]: 'project_doc_max_bytes = 9', '/shop/AGENTS.md': '\ufeffa\r\nb\r\n😀\r\n\r\n' });
    assert.equal(describeExtent(host, codex.loadContext(host, '/shop').files[0]), 'lines 1–2 of 3 (9 B of 17 B)');
  });

  it('nests imports, and puts one whose importer does not load at the top', () => {
    const files = [{ path: 'a' }, { path: 'b', importedBy: 'a' }, { path: 'c', importedBy: 'b' }, { path: 'd', importedBy: 'scoped' }];
    const outline = ({ file, imports }) => [file.path, ...imports.map(outline)];
    assert.deepEqual(importTreesOf({ files }).map(outline), [['a', ['b', ['c']]], ['d']]);
  });
});
