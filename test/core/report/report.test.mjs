import assert from 'node:assert/strict';
import fc from 'fast-check';
import { agents } from '../../../src/core/agents/index.ts';
import { auditSelection } from '../../../src/core/audit.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { acceptFiles } from '../../../src/core/edits/plan.ts';
import { Linter } from '../../../src/core/lint.ts';
import { buildReport, textsToCount } from '../../../src/core/report/buildReport.ts';
import { html } from '../../../src/core/report/page/html.ts';
import { quoteSentence } from '../../../src/core/report/quote.ts';
import { rankActions, savingOf } from '../../../src/core/report/ranking.ts';
import { renderReport } from '../../../src/core/report/renderReport.ts';
import { allRules } from '../../../src/core/rules/index.ts';
import { runSteps } from '../../../src/core/steps.ts';
import { findAllStores, selectEverything } from '../../../src/core/store/selection.ts';
import { readStore } from '../../../src/core/store/snapshot.ts';
import { GITHUB_TOKEN, PRIVATE_KEY } from '../../support/fakeSecrets.mjs';
import { hostileStore, PASSWORD } from '../../support/hostileMemory.mjs';
import { memoryHost, NOW } from '../../support/memoryHost.mjs';
import { overgrownStore } from '../../support/overgrownStore.mjs';

const HOME = '/home/you';
const PROJECT = `${HOME}/shop`;
const STORE = `${HOME}/.claude/projects/-home-you-shop/memory`;
const RULE = 'Never copy the settings file whole to the production server.';

const length = (text) => text.length;
const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([name, value]) => [`${folder}/${name}`, value]));
const aged = (days, text) => ({ text, modifiedMs: NOW - days * 86_400_000 });
const hostWith = (notes, others = {}) => memoryHost({ [`${PROJECT}/.git/HEAD`]: 'ref: refs/heads/main\n', ...under(STORE, notes), ...others }, { home: HOME });
const storesOf = (host, config = DEFAULT_CONFIG) => findAllStores(host, config, [PROJECT]).stores;
const actionOf = (report, wanted) => report.actions.find(({ kind }) => kind === wanted);

function reportOn(host, { config = DEFAULT_CONFIG, folders = [PROJECT] } = {}) {
  const linter = new Linter({ host, config, rules: allRules, onRuleFault: (_rule, _path, error) => assert.ifError(error) });
  return runSteps(buildReport({ host, config, dismissals: new Map(), folders, ...auditSelection(host, linter, selectEverything(storesOf(host, config), folders)) }));
}

function render(report, medium, nonce = 'n') {
  return renderReport(report, { medium, nonce, tokens: new Map(textsToCount(report).map((text) => [text, text.length])) });
}

/** Worked out from the whole disk, with no use of a plan. */
function sizesOn(host) {
  const loaded = Object.values(agents).flatMap((agent) => agent.loadContext(host, PROJECT).files);
  const unloaded = storesOf(host).flatMap((store) => readStore(host, store).files).map(({ path, document }) => {
    const file = loaded.find((one) => one.path === path);
    return file ? (file.cut?.end ?? 0) - (file.cut?.start ?? 0) : document.text.length;
  });
  return [loaded.map(({ text }) => text.length), unloaded].map((sizes) => sizes.reduce((sum, size) => sum + size, 0));
}

describe('the report', () => {
  describe('gives for each action the saving that applying it brings', () => {
    const promoted = {
      'MEMORY.md': `- [Settings](settings.md) — never copy the settings file\n- [Deploy](deploy.md) — switch\n`,
      'settings.md': `${RULE}\n`, 'deploy.md': `A release goes to the idle colour.\n\n${RULE}\n`,
    };
    const cases = {
      uncut: () => hostWith(overgrownStore()),
      compress: () => hostWith(overgrownStore({ notes: 30 })),
      reindex: () => hostWith({ 'MEMORY.md': '# Memory\n', 'tax.md': 'Tax is rounded once.\n' }),
      repeats: () => hostWith(promoted, { [`${PROJECT}/CLAUDE.md`]: `- ${RULE}\n` }),
      redact: () => hostWith({ 'MEMORY.md': `The key is ${GITHUB_TOKEN}\n`, 'admin.md': `パスワード：${PASSWORD}\n` }),
    };
    for (const [kind, makeHost] of Object.entries(cases)) {
      it(kind, () => {
        const host = makeHost();
        const [{ plan, atStart, onDemand }, before] = [actionOf(reportOn(host), kind), sizesOn(host)];
        host.apply(plan(host));
        const saved = sizesOn(host).map((after, part) => before[part] - after);
        assert.notDeepEqual(saved, [0, 0]);
        assert.deepEqual([savingOf(atStart, length), savingOf(onDemand, length)], saved);
        assert.equal(actionOf(reportOn(host), kind), undefined);
      });
    }
  });

  it('shows that importing a hidden AGENTS.md costs start-up tokens', () => {
    const hidden = '- Format with `ruff format`.\n';
    const { atStart, onDemand } = actionOf(reportOn(hostWith({}, under(PROJECT, { 'CLAUDE.md': '- Run the tests.\n', 'AGENTS.md': hidden }))), 'import');
    assert.ok(savingOf(atStart, length) <= -hidden.trim().length);
    assert.equal(savingOf(onDemand, length), 0);
  });

  it('offers to merge a store that a setting has replaced', () => {
    const host = hostWith({ 'MEMORY.md': '- [Tax](tax.md) — rounding\n', 'tax.md': 'Tax is rounded once.\n' }, {
      [`${PROJECT}/.claude/settings.local.json`]: '{"autoMemoryDirectory": "~/notes"}', [`${HOME}/notes/MEMORY.md`]: '# Memory\n',
      [`${HOME}/.claude.json`]: JSON.stringify({ projects: { [PROJECT]: { hasTrustDialogAccepted: true } } }),
    });
    host.apply(actionOf(reportOn(host), 'merge').plan(host));
    assert.equal(host.text(`${HOME}/notes/tax.md`), 'Tax is rounded once.\n');
  });

  it("redacts a password's label only together with its copies, which nothing else would show", () => {
    const host = hostWith({ 'MEMORY.md': `- [Admin](admin.md) — ${PASSWORD}でログイン\n`, 'admin.md': `パスワード：${PASSWORD}\n` });
    const plan = actionOf(reportOn(host), 'redact').plan(host);
    const applied = (name) => acceptFiles(plan, new Set(plan.changes.map(({ path }) => path).filter((path) => path.endsWith(name)))).changes.length;
    assert.deepEqual([applied('.md'), applied('admin.md'), applied('MEMORY.md')], [2, 0, 1]);
  });

  it('refuses fixes for a file that changed after the report was made', () => {
    const { plan } = actionOf(reportOn(hostWith({ 'MEMORY.md': `The key is ${GITHUB_TOKEN}\n` })), 'redact');
    assert.throws(() => plan(hostWith({ 'MEMORY.md': `A new first line.\nThe key is ${GITHUB_TOKEN}\n` })), { name: 'Refusal', message: /Refresh the report/ });
  });

  it('offers no clean-up of generated memory, or of a store that nothing reads', () => {
    const log = '## Work log\n\n- 48 tests PASS\n- Production returned HTTP 200\n\nTax is rounded once.\n';
    const others = {
      [`${HOME}/.claude.json`]: JSON.stringify({ projects: { [`${HOME}/gone`]: {} } }),
      [`${HOME}/.claude/projects/-home-you-gone/memory/MEMORY.md`]: log, [`${HOME}/.codex/memories/memory_summary.md`]: log,
    };
    const report = reportOn(hostWith({ 'MEMORY.md': log }, others));
    assert.equal(report.stores.length, 3);
    assert.deepEqual(report.actions.map(({ title }) => title), ['Compress shop']);
  });

  it('puts a secret and a cut before savings, start-up tokens before others, and lets no kind crowd out the rest', () => {
    const saving = (size) => ({ before: ['x'.repeat(size)], after: [] });
    const action = (kind, title, atStart, onDemand) => ({ kind, title, atStart: saving(atStart), onDemand: saving(onDemand) });
    const actions = [
      action('compress', 'notes', 0, 900), action('reindex', 'index', 100, 0), action('uncut', 'third cut', 1, 0), action('uncut', 'first cut', 3, 0),
      action('uncut', 'second cut', 2, 0), action('redact', 'secret', 0, 0),
    ];
    assert.deepEqual(rankActions(actions, length).map(({ title }) => title), ['secret', 'first cut', 'second cut', 'index', 'notes', 'third cut']);
  });

  it('lists each file to recheck once, the most pressing first', () => {
    const { rechecks } = reportOn(hostWith({
      'fresh.md': '---\nstatus: partial\n---\n\nThe **gift-card** step is not deployed yet.\n',
      'old.md': aged(40, 'The search is not deployed yet.\n\nThe export is not pushed yet.\n'),
      'older.md': aged(400, '全文検索は本番に未デプロイ。\n'),
      'done.md': aged(400, '---\nstatus: historical\n---\n\nIt was not deployed yet.\n'),
      'admin.md': `パスワード：${PASSWORD}\n`,
    }));
    assert.deepEqual(rechecks.map(({ label, reason, place, otherReasons }) => [label, reason, place.line, otherReasons]), [
      ['admin.md', 'secret', 1, 0], ['older.md', 'stale', 1, 0], ['old.md', 'stale', 1, 1], ['fresh.md', 'status', 5, 0],
    ]);
    assert.equal(rechecks.at(-1).detail, 'The gift-card step is not deployed yet.');
  });

  it('counts classes, places notes by size and age, and gives the lines that are cut', () => {
    const report = reportOn(hostWith({
      'MEMORY.md': `${'- [Tax](a.md)\r\n'.repeat(200)}- [Lost](b.md) — never seen\r\n`,
      'a.md': aged(45, `${RULE}\n\n48 tests PASS\n`), 'b.md': aged(400, `Orders live in ${'one table and '.repeat(80)}a view.\n`),
    }));
    assert.deepEqual(report.classes[0].lines, { RULE: 1, PROJECT: 1, HISTORY: 0, EPHEMERAL: 1 });
    assert.deepEqual(report.indexes[0].cut.lines, [{ label: 'Lost — never seen', place: { path: `${STORE}/MEMORY.md`, line: 201 } }]);
    const cells = [...render(report, 'file').html.matchAll(/<td class="shade-\d">(\d+)/g)].map(([, count]) => count).join('');
    assert.equal(cells, ['00000', '00000', '00001', '00100'].join(''));
  });

  it('leaves out a working folder that is no project', () => {
    const host = hostWith({ 'MEMORY.md': '# Memory\n' }, { [`${HOME}/.claude/CLAUDE.md`]: 'Be brief.\n', '/tmp': { folder: true } });
    assert.deepEqual(reportOn(host, { folders: ['/tmp'] }).projects.map(({ name, agents: [{ files }] }) => [name, files.map(({ label }) => label)]),
      [['shop', ['~/.claude/CLAUDE.md', 'MEMORY.md']]]);
  });

  it('tells stores of one name apart, and gives the start-up text of those with no project', () => {
    const files = { 'MEMORY.md': '# Memory\n', 'tax.md': 'Tax is rounded once.\n' };
    const folders = ['/data/one/memory', '/data/two/memory', '/old/two/memory'];
    const host = hostWith({}, Object.assign({}, ...folders.map((folder) => under(folder, files))));
    const report = reportOn(host, { config: { ...DEFAULT_CONFIG, extraFolders: folders } });
    const names = ['one/memory', '/data/two/memory', '/old/two/memory'];
    assert.deepEqual(report.actions.map(({ title }) => title), names.map((name) => `Reindex ${name}`));
    assert.deepEqual(report.projects.map(({ name, agents: [{ files: [{ text }] }] }) => [name, text]), names.map((name) => [name, '# Memory']));
  });

  it('quotes a path for the shell', () => {
    const config = `${HOME}/it's $(mine)`;
    const host = memoryHost({ [PROJECT]: { folder: true }, [`${config}/projects/-home-you-shop/memory/tax.md`]: 'Tax.\n' }, { home: HOME, env: { CLAUDE_CONFIG_DIR: config } });
    assert.equal(actionOf(reportOn(host), 'reindex').command.line, `memory-lens reindex '~/it'\\''s $(mine)/projects/-home-you-shop/memory'`);
  });

  it('holds no part of a secret, even with the rule turned off', () => {
    for (const config of [DEFAULT_CONFIG, { ...DEFAULT_CONFIG, 'rules.secret': 'off' }]) {
      const report = reportOn(hostWith(hostileStore()), { config });
      const pages = render(report, 'file').html + render(report, 'editor').html;
      assert.match(pages, /\[REDACTED\]/);
      for (const part of [GITHUB_TOKEN.slice(0, 9), PRIVATE_KEY.split('\n')[2].slice(0, 12), PASSWORD]) assert.ok(!pages.includes(part), part);
    }
  });

  it('quotes the part that matters of a long or wrapped line', () => {
    const line = `${'word '.repeat(100)}not deployed yet ${'word '.repeat(100)}`;
    assert.match(quoteSentence({ snapshots: [] }, parseDocument(line), { line: 1, column: 501 }), /^….{30,}not deployed yet.{30,}…$/);
    assert.equal(quoteSentence({ snapshots: [] }, parseDocument('It works. The `tax` fix is\r\nnot deployed\r\nyet.\r\n\r\nNext.'), { line: 2, column: 1 }), 'The tax fix is not deployed yet.');
  });

  it('lets no text become markup', () => {
    const text = fc.array(fc.oneof(fc.constantFrom('<', '>', '"', "'", '&', '&lt;', '\u202e', '\x1b'), fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
    fc.assert(fc.property(text, (value) => !/[<>"'&\u202e]|[^\P{Cc}\n\t]/u.test(html`${[value]}`.markup.replace(/&#\d+;/g, ''))), { seed: 7 });
  });

  it('has a target for each button in the editor, none of them shared with another page, and neither in the file', () => {
    const report = reportOn(hostWith(overgrownStore({ notes: 20 })));
    const [first, second, file] = [render(report, 'editor', 'one'), render(report, 'editor', 'two'), render(report, 'file')];
    assert.deepEqual([...first.html.matchAll(/<button [^>]*?data-target="([^"]+)"/g)].map(([, key]) => key).sort(), [...first.targets.keys()].sort());
    assert.ok(first.targets.size > 20 && [...first.targets.keys()].every((key) => !second.targets.has(key)));
    assert.doesNotMatch(file.html, /<script|<button|script-src/);
  });

  it('draws no figure that is not a number when there is little or nothing to show', () => {
    for (const notes of [{}, { 'MEMORY.md': '' }, { 'MEMORY.md': '# Memory\n' }, { 'a.md': '' }, { 'a.md': new Uint8Array([255]) }]) {
      assert.doesNotMatch(render(reportOn(hostWith(notes)), 'file').html, /NaN|Infinity|undefined/);
    }
  });
});
