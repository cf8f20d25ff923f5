import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { runCli } from '../support/runCli.mjs';
import { writeSampleHome } from '../support/sampleHome.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';

describe('memory-lens report', () => {
  let place, sample;
  const run = (...args) => runCli(place, args, { cwd: sample.projects.shop });

  beforeEach(() => {
    place = scratch();
    sample = writeSampleHome(place.home);
  });

  it('promises the start-up tokens that reindexing then saves', () => {
    const tokensAtStart = () => run('context', '--agent', 'claude', '--json').json.tokens;
    const { actions: [first], out } = run('report', '--out', place.at('report.html'), '--json').json;
    const before = tokensAtStart();
    assert.match(readFileSync(out, 'utf8'), /^<!DOCTYPE html>[^]+Reindex shop[^]+2 entries never load/);
    assert.equal(run('reindex', sample.stores.shop, '--write').status, 0);
    assert.deepEqual([first.title, first.tokensSaved.atStart], ['Reindex shop', before - tokensAtStart()]);
  });

  it('gives the same savings as compress, for the named store alone', () => {
    writeTree(sample.stores.empty, overgrownStore({ notes: 20 }));
    const { stores, actions, html } = run('report', sample.stores.empty, '--json').json;
    const { atStart, onDemand } = run('compress', sample.stores.empty, '--json').json;
    const saved = ({ before, after }) => before.tokens - after.tokens;
    assert.deepEqual(actions.find(({ title }) => title === 'Compress harbor-site').tokensSaved, { atStart: saved(atStart), onDemand: saved(onDemand) });
    assert.deepEqual(stores, [sample.stores.empty]);
    assert.doesNotMatch(html, /tidetable/);
  });

  it('replaces an earlier report, and any other file only with --write', () => {
    place.write({ 'page.html': 'mine' });
    const write = (...more) => run('report', sample.stores.oldName, '--out', place.at('page.html'), ...more);
    assert.match(write().stderr, /is not a report/);
    assert.equal(readFileSync(place.at('page.html'), 'utf8'), 'mine');
    assert.deepEqual([write('--write').status, write().status], [0, 0]);
  });

  it('writes neither into a store nor to a Markdown file', () => {
    for (const out of [path.join(sample.stores.oldName, 'report.html'), path.join(sample.projects.shop, 'AGENTS.md')]) {
      assert.equal(run('report', sample.stores.oldName, '--out', out, '--write').status, 2);
      assert.ok(!existsSync(out));
    }
  });

  it('refuses a folder with no store, and prints a page for a home with none', () => {
    assert.match(run('report', sample.projects.harbor).stderr, /No store was found/);
    assert.match(runCli(scratch(), ['report']).stdout, /No memory was found/);
  });
});
