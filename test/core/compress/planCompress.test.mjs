import assert from 'node:assert/strict';
import { cleanUpScope } from '../../../src/core/compress/cleanUp.ts';
import { planCompress, rehearseCompress } from '../../../src/core/compress/planCompress.ts';
import { distinctTexts, measureSavings, textsByLoading, withSavings } from '../../../src/core/compress/savings.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { withDismissed } from '../../../src/core/dismissals.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { runSteps } from '../../../src/core/steps.ts';
import { selectPaths } from '../../../src/core/store/selection.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const LOG = 'Carts expire.\n\n- 48 tests pass\n';
const scopeOf = (host, ...paths) => cleanUpScope(host, selectPaths(host, [], paths));
const plan = (host, path, preferences) => planCompress(host, scopeOf(host, path), { config: DEFAULT_CONFIG, dismissals: new Map(), ...preferences });

describe('the compression plan', () => {
  it("keeps a file's time, BOM and line endings, and backs up only the stores that change", () => {
    const host = memoryHost({ '/m/a/MEMORY.md': '- [A](a.md)\n', '/m/a/a.md': { text: `\ufeff${LOG.replaceAll('\n', '\r\n')}`, modifiedMs: 1234 }, '/m/b/MEMORY.md': 'x\n' });
    const planned = plan(host, '/m');
    host.apply(planned);
    assert.deepEqual([host.text('/m/a/a.md'), host.stat('/m/a/a.md').modifiedMs, planned.backUp], ['\ufeffCarts expire.\r\n', 1234, ['/m/a']]);
    assert.deepEqual(plan(host, '/m').changes, []);
  });

  it('is the same after a rehearsal, whatever was written or dismissed since', () => {
    const host = memoryHost({ '/m/MEMORY.md': LOG, '/m/a.md': { text: LOG, modifiedMs: 1 }, '/m/b.md': LOG, '/m/c.md': LOG });
    const [earlier] = scopeOf(host, '/m').snapshots;
    const preferences = { config: DEFAULT_CONFIG, dismissals: new Map() };
    runSteps(rehearseCompress(earlier, earlier.files, preferences));
    host.put('/m/a.md', { text: LOG.replace('48 tests pass', 'Keep the tax.'), modifiedMs: 1 });
    host.put('/m/b.md', `\ufeff${LOG}`);
    const scope = cleanUpScope(host, selectPaths(host, [], ['/m']), [earlier]);
    assert.deepEqual(scope.files.map(({ document }, order) => document === earlier.files[order].document), [true, false, false, true]);
    assert.deepEqual(planCompress(host, scope, preferences), plan(host, '/m'));
    assert.deepEqual(planCompress(host, scope, { ...preferences, config: { ...DEFAULT_CONFIG, 'rules.test-count': 'off' } }).changes, []);
  });

  it("leaves Codex's files alone, and names what it cannot read", () => {
    const host = memoryHost({ '/m/codex/memory_summary.md': LOG, '/m/codex/MEMORY.md': LOG, '/m/a/MEMORY.md': LOG, '/m/a/b.md': new Uint8Array([0xff]) });
    const { changes, notices } = plan(host, '/m');
    assert.deepEqual(changes.map(({ path }) => path), ['/m/a/MEMORY.md']);
    assert.match(notices.join(' '), /b\.md was left out.*UTF-8.*Codex/);
    assert.throws(() => plan(host, '/m/codex'), /generates this memory/);
  });

  it('does not settle a contradiction between two notes', () => {
    const files = { '/m/MEMORY.md': '', '/m/a.md': '# Pager\n\n- Pushed as `7be20d4`.\n' };
    assert.equal(plan(memoryHost(files), '/m/a.md').changes.length, 1);
    assert.equal(plan(memoryHost({ ...files, '/m/b.md': 'The pager is not pushed.\n' }), '/m/a.md').changes.length, 0);
  });

  it('spares a value whose finding is dismissed or turned off', () => {
    const host = memoryHost({ '/m/MEMORY.md': LOG });
    const [file] = scopeOf(host, '/m').files;
    const dismissals = withDismissed(new Map(), [{ rule: 'test-count', path: file.path, file, span: ephemeralSpansOf(file.document)[0] }]);
    const counts = [{}, { dismissals }, { config: { ...DEFAULT_CONFIG, 'rules.test-count': 'off' } }].map((preferences) => plan(host, '/m', preferences).changes.length);
    assert.deepEqual(counts, [1, 0, 0]);
  });

  it('says how many values stay, and gives no count of files when none changes', () => {
    const host = memoryHost({ '/m/MEMORY.md': '', '/m/a.md': `${LOG}- 52 tests pass, not deployed yet.\n`, '/m/b.md': '`b5e82a9` was the last commit.\n' });
    assert.match(plan(host, '/m').notices.join(), /^2 one-off values stay.*"Mark as true at the time"/);
    assert.deepEqual([plan(host, '/m/b.md').title, plan(host, '/m/MEMORY.md').notices], ['Compress', []]);
  });

  it('counts what loads at every start apart from notes and from the index beyond the cut', () => {
    const host = memoryHost({ '/m/MEMORY.md': `- 48 tests pass\n${'- x\n'.repeat(200)}`, '/m/a.md': LOG });
    const planned = plan(host, '/m');
    const texts = textsByLoading(DEFAULT_CONFIG, scopeOf(host, '/m').files, planned);
    const savings = measureSavings(texts, new Map(distinctTexts(texts).map((text) => [text, text.split('x').length - 1])));
    assert.deepEqual(savings.atStart, { before: { bytes: 811, tokens: 199 }, after: { bytes: 799, tokens: 200 } });
    assert.deepEqual(withSavings(planned, savings).notices, ['Loaded at every start: 811 B → 799 B, ≈199 → 200 tokens.', 'Loaded on demand: 34 B → 14 B, ≈2 → 1 tokens.']);
  });
});
