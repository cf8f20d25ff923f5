import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { auditSelection } from '../../../src/core/audit.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { landingCautions, outsideCautions } from '../../../src/core/edits/cautions.ts';
import { planAddMemory, planAddRule } from '../../../src/core/promote/planAdd.ts';
import { parseTarget } from '../../../src/core/promote/target.ts';
import { landingPath } from '../../../src/core/paths.ts';
import { allRules } from '../../../src/core/rules/index.ts';
import { findAllStores, selectEverything } from '../../../src/core/store/selection.ts';
import { memoryHost } from '../../support/memoryHost.mjs';
import { PROJECT, shop, STORE } from '../../support/promotion.mjs';
import { linterFor } from '../../support/ruleTester.mjs';

const manifest = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const storesOf = (host, folder = PROJECT) => findAllStores(host, DEFAULT_CONFIG, [folder]).stores;
const cautionsOn = (host, plan) => [...landingCautions(host, plan), ...outsideCautions(host, plan, [PROJECT], storesOf(host))];

/** Every change that adding a rule to any target, or a note to any store, would make. */
function plansIn(host) {
  const text = 'Never deploy on a Friday.';
  const planners = [
    ...['claude', 'codex'].flatMap((agent) => ['auto', 'claude', 'agents', 'both', 'local', 'rule:a', 'skill:a'].map((target) =>
      () => planAddRule(host, DEFAULT_CONFIG, { text, agent, project: PROJECT, target: parseTarget(target) }))),
    ...storesOf(host).map((store) => () => planAddMemory(host, { text, store }).plan),
  ];
  return planners.flatMap((planner) => {
    try {
      return [planner()];
    } catch (error) {
      if (error.name !== 'Refusal') throw error;
      return [];
    }
  });
}

const OUTSIDE = { '~/private/MEMORY.md': '# Mine\n', '~/private/rules.md': 'Use tabs.\n' };
const TRUSTED_BY_CODEX = { '~/.codex/config.toml': `[projects."${PROJECT}"]\ntrust_level = "trusted"\n` };
const REPOSITORIES = {
  'CLAUDE.md as a link': { './CLAUDE.md': { link: '/home/dev/private/rules.md' } },
  'AGENTS.md as a link to a file that is not there yet': { './AGENTS.md': { link: '../../home/dev/private/new.md' } },
  "a subagent's store as a link": { './.claude/agent-memory/a': { link: '/home/dev/private' } },
  "a subagent's index as a link": { './.claude/agent-memory/a/MEMORY.md': { link: '/home/dev/private/rules.md' } },
  'autoMemoryDirectory': { './.claude/settings.json': '{"autoMemoryDirectory": "~/private"}' },
  'autoMemoryDirectory in local settings': { './.claude/settings.local.json': '{"autoMemoryDirectory": "~/private"}' },
  'autoMemoryDirectory that names a link of its own': { './.claude/settings.json': '{"autoMemoryDirectory": "/work/shop/m"}', './m': { link: '/home/dev/private' } },
};
const HARMLESS = {
  '.claude as a link': { './.claude': { link: '/home/dev/.claude' } },
  'an import': { './CLAUDE.md': '@~/private/rules.md\n' },
  "Codex's fallback file names": { ...TRUSTED_BY_CODEX, './.codex/config.toml': 'project_doc_fallback_filenames = ["../../home/dev/private/rules.md"]\n' },
};

/** The real paths outside the project and its default store that the plans write to. Each must be named in a caution. */
function announcedEscapes(files) {
  const { host } = shop({ ...OUTSIDE, ...files });
  return plansIn(host).flatMap((plan) => {
    const escapes = plan.changes.map(({ path }) => landingPath(host, path)).filter((path) => !path.startsWith(`${PROJECT}/`) && !path.startsWith(`${STORE}/`));
    for (const path of escapes) assert.ok(cautionsOn(host, plan).some((caution) => caution.includes(path)), `"${plan.title}" names ${path}`);
    return escapes;
  });
}

describe('an untrusted repository', () => {
  for (const [name, files] of Object.entries(REPOSITORIES)) {
    it(`cannot carry a write away unseen with ${name}`, () => assert.notDeepEqual(announcedEscapes(files), []));
  }

  for (const [name, files] of Object.entries(HARMLESS)) {
    it(`cannot carry a write away at all with ${name}`, () => assert.deepEqual(announcedEscapes(files), []));
  }

  it("raises no caution for its own files, its default store, or the store that the person's settings chose", () => {
    for (const files of [{}, { ...OUTSIDE, '~/.claude/settings.json': '{"autoMemoryDirectory": "~/private"}' }]) {
      const { host } = shop(files);
      const plans = plansIn(host);
      assert.ok(plans.length > 10);
      assert.deepEqual(plans.flatMap((plan) => cautionsOn(host, plan)), []);
    }
  });

  it('cannot choose a program, a folder, or words that are written to files, through workspace settings', () => {
    const settings = Object.entries(Object.assign({}, ...manifest.contributes.configuration.map(({ properties }) => properties)));
    const { supported, restrictedConfigurations } = manifest.capabilities.untrustedWorkspaces;
    const freeText = settings.filter(([, { type, enum: choices }]) => (type === 'string' && !choices) || type === 'array' || type === 'object');
    assert.equal(supported, 'limited', 'the editor heeds restrictedConfigurations only then');
    assert.ok(freeText.length >= 4);
    for (const [key, { scope }] of freeText) {
      assert.ok(scope === 'machine' || (!/path|folder/i.test(key) && restrictedConfigurations.includes(key)), key);
    }
  });

  it('cannot make a check look at a network path, which on Windows would send credentials there', () => {
    const names = ['//server/share/project_a.md', '\\\\server\\share\\project_a.md', '%5C%5Cserver%5Cshare%5Ca.md', '%2F%2Fserver/share/a.md', 'file://server/share/a.md'];
    const text = names.map((name) => `- [a](${name})\n- ${name}\n- \`${name}\`\n- [[${name}]]\n- @${name}\n`).join('');
    const disk = memoryHost({
      'C:\\shop\\.git': 'gitdir: //server/share/git', 'C:\\shop\\CLAUDE.md': text, 'C:\\shop\\AGENTS.md': text,
      'C:\\shop\\.claude\\settings.json': JSON.stringify({ autoMemoryDirectory: '\\\\server\\share' }),
      'C:\\shop\\.claude\\agent-memory\\a\\MEMORY.md': text, 'C:\\shop\\.claude\\agent-memory\\a\\note.md': text,
    }, { platform: 'win32' });
    const touched = new Set();
    const watching = (method) => [method, (path, ...rest) => disk[method](touched.add(path) && path, ...rest)];
    const host = { ...disk, ...Object.fromEntries(['stat', 'list', 'read', 'realPath', 'readLink'].map(watching)) };
    const { snapshots } = auditSelection(host, linterFor(host, allRules), selectEverything(storesOf(host, 'C:\\shop'), ['C:\\shop']));
    assert.equal(snapshots.flatMap(({ files }) => files).length, 2);
    assert.deepEqual([...touched].filter((path) => /^[\\/]{2}/.test(path)), []);
  });
});
