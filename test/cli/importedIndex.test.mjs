import assert from 'node:assert/strict';
import { agentHome, note } from '../support/agentHome.mjs';
import { runCli } from '../support/runCli.mjs';
import { writeTree } from '../support/scratch.mjs';
import { slashed } from '../support/system.mjs';

const RULE = 'Never copy the settings file whole to production.';
const entries = (count) => Array.from({ length: count }, (_, order) => `- Topic number ${order} has a line of its own\n`).join('');

function homeWith(index, importer) {
  const home = agentHome({ 'MEMORY.md': index, 'rule.md': note('rule', RULE, 'type: feedback') });
  if (importer) writeTree(home.root, { [importer]: `@${slashed(home.inStore('MEMORY.md'))}\n` });
  return home;
}

const limitsIn = (home, cwd = home.project) =>
  runCli(home, ['check', '--json'], { cwd }).json.findings.map(({ rule }) => rule).filter((rule) => /not-loaded|near-limit|over-25kb/.test(rule));

describe('an index that an instruction file imports', () => {
  const USER_FILE = 'home/.claude/CLAUDE.md';

  for (const [rule, index] of Object.entries({ 'not-loaded': entries(250), 'near-limit': entries(190), 'over-25kb': `- ${'あ'.repeat(80)}\n`.repeat(150) })) {
    it(`is spared ${rule}, wherever the check is run`, () => {
      assert.deepEqual(limitsIn(homeWith(index)), [rule]);
      const home = homeWith(index, USER_FILE);
      assert.deepEqual([limitsIn(home), limitsIn(home, home.root)], [[], []]);
    });
  }

  it('is still cut while the import waits for approval', () => {
    assert.deepEqual(limitsIn(homeWith(entries(250), 'w/shop/CLAUDE.md')), ['not-loaded']);
  });

  it('is listed without a limit or a loss', () => {
    assert.match(homeWith(entries(250), USER_FILE).run('list').stdout, /files: 2 · 250 lines, imported whole · [\d.]+k$/m);
  });

  it('does not make the rule in a note count as promoted', () => {
    assert.deepEqual(homeWith(`- ${RULE}\n`, USER_FILE).findings('already-promoted'), []);
  });

  it('gets no word on its limits from the hook', () => {
    const feedbackIn = (home) => runCli(home, ['hook'], { input: JSON.stringify({
      hook_event_name: 'PostToolUse', tool_name: 'Write', cwd: home.project, tool_input: { file_path: home.inStore('MEMORY.md'), content: entries(250) },
    }) }).stdout;
    assert.match(feedbackIn(homeWith(entries(250))), /not-loaded/);
    assert.equal(feedbackIn(homeWith(entries(250), USER_FILE)), '');
  });
});
