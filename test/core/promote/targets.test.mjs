import assert from 'node:assert/strict';
import { agents } from '../../../src/core/agents/index.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import {
  CannotLoadRefusal, formatTarget, parseTarget, planAddMemory, planAddRule, planPromotion, projectChoiceFor, ProjectNeededRefusal,
  targetChoices, targetSections,
} from '../../../src/core/promote/index.ts';
import { memoryHost } from '../../support/memoryHost.mjs';
import { at, claudeStore, codexStore, PROJECT, refusalOf, shop } from '../../support/promotion.mjs';

const RULE = 'Never push to main.';
const CONFIG = '~/.codex/config.toml';
const filler = (bytes) => `${'x'.repeat(bytes - 1)}\n`;

describe('promotion targets', () => {
  for (const [to, files, written, readers, said = /loads the rule/] of [
    ['auto', {}, ['./CLAUDE.md'], ['claude']],
    ['auto', { './.claude/CLAUDE.md': 'C\n' }, ['./.claude/CLAUDE.md'], ['claude']],
    ['auto', { './AGENTS.md': 'A\n', './CLAUDE.md': 'C\n' }, ['./CLAUDE.md'], ['claude']],
    ['auto', { '/work/AGENTS.md': 'A\n' }, ['./AGENTS.md'], ['claude', 'codex']],
    ['claude', { './.claude/CLAUDE.md': 'C\n' }, ['./.claude/CLAUDE.md'], ['claude']],
    ['agents', {}, ['./AGENTS.md'], ['claude', 'codex']],
    ['agents', { './AGENTS.md': 'A\n', './AGENTS.override.md': '' }, ['./AGENTS.override.md'], ['codex'], /override\.md instead of AGENTS\.md/],
    ['agents', { './CLAUDE.md': 'C\n', [CONFIG]: 'project_doc_fallback_filenames = ["CLAUDE.md"]' }, ['./CLAUDE.md'], ['claude', 'codex'], /instead of/],
    ['agents', { './CLAUDE.md': 'C\n' }, ['./AGENTS.md'], ['codex'], /also stays in its memory/],
    ['both', {}, ['./AGENTS.md'], ['claude', 'codex']],
    ['both', { './CLAUDE.md': 'C\n' }, ['./AGENTS.md', './CLAUDE.md'], ['claude', 'codex']],
    ['both', { './CLAUDE.md': '@AGENTS.md\n', './AGENTS.md': 'A\n' }, ['./AGENTS.md'], ['claude', 'codex']],
    ['both', { './CLAUDE.md': 'C\n', './AGENTS.md': { link: 'CLAUDE.md' } }, ['./AGENTS.md'], ['claude', 'codex']],
    ['both', { './AGENTS.md': 'A\n', './AGENTS.override.md': 'O\n' }, ['./AGENTS.override.md', './AGENTS.md'], ['claude', 'codex']],
    ['claude', { './CLAUDE.md': '@docs/r.md\n', './docs/r.md': `- ${RULE}\n` }, [], ['claude'], /r\.md already says this/],
    ['local', { './CLAUDE.md': 'C\n' }, ['./CLAUDE.local.md'], ['claude']],
    ['rule:git/安全.md', {}, ['./.claude/rules/git/安全.md'], ['claude']],
    ['file:docs/r.md', { './CLAUDE.md': '@docs/r.md\n', './docs/r.md': 'R\n' }, ['./docs/r.md'], ['claude']],
    ['user-claude', {}, ['~/.claude/CLAUDE.md'], ['claude']],
    ['user-agents', { '~/.codex/AGENTS.override.md': '\n' }, ['~/.codex/AGENTS.md'], ['codex']],
    ['user-agents', { '~/.codex/AGENTS.override.md': 'O\n' }, ['~/.codex/AGENTS.override.md'], ['codex'], /instead of/],
  ]) {
    it(`${to} with [${Object.keys(files)}] writes [${written}], and loads once for ${readers}`, () => {
      const { promote, timesLoaded, text } = shop(files);
      const plan = promote('MEMORY.md:1', to);
      assert.deepEqual(plan.changes.map(({ path }) => path).filter((path) => path !== at('MEMORY.md')), written.map(at));
      for (const agent of ['claude', 'codex']) assert.equal(timesLoaded(agent, RULE), Number(readers.includes(agent)), agent);
      assert.equal(text('MEMORY.md'), readers.includes('claude') ? '' : `- ${RULE}\n`);
      assert.match(plan.notices.join('\n'), said);
    });
  }

  it('scopes a new rule file, adds to it later, and never rescopes it', () => {
    const { promote, plan, text, host, timesLoaded } = shop({ 'MEMORY.md': '- A\n- B\n- C\n' });
    assert.match(promote('MEMORY.md:1', 'rule:ts', { paths: ['**/*.{ts,tsx}'] }).notices.join(), /matching files/);
    promote('MEMORY.md:1', 'rule:ts');
    assert.equal(text('./.claude/rules/ts.md'), '---\npaths:\n  - "**/*.{ts,tsx}"\n---\n\n## Rules\n\n- A\n- B\n');
    assert.equal(timesLoaded('claude', '- A'), 0);
    assert.ok(agents.claude.loadContext(host, PROJECT).onDemand.some(({ path }) => path === at('./.claude/rules/ts.md')));
    assert.match(refusalOf(() => plan('MEMORY.md:1', 'rule:ts', { paths: ['*.py'] })).message, /other paths/);
  });

  it('keeps the shape of a procedure in a skill', () => {
    const { promote, text } = shop({ 'r.md': '---\ndescription: "Release: 手順"\n---\n# Release\n\n1. Tag\n2. Push\n' });
    promote('r.md', 'skill:release');
    assert.equal(text('./.claude/skills/release/SKILL.md'), '---\nname: release\ndescription: "Release: 手順"\n---\n\n# Release\n\n1. Tag\n2. Push\n');
  });

  it('writes to a subfolder for sessions there alone', () => {
    const { promote, timesLoaded } = shop({ './CLAUDE.md': 'C\n', './api/x': '' });
    promote('MEMORY.md:1', 'file:api/CLAUDE.md');
    assert.deepEqual([timesLoaded('claude', RULE), timesLoaded('claude', RULE, './api')], [0, 1]);
  });

  it('says when git would track CLAUDE.local.md', () => {
    assert.match(shop({}, { isIgnoredByGit: () => false }).plan('MEMORY.md:1', 'local').notices.join(), /\.gitignore/);
  });

  for (const to of ['rule:../x', 'rule:/x', 'rule:a\\..\\b', 'rule:C:x', 'rule:', 'rule:a/ ../b', 'skill:../x', 'skill:a/b', 'file:', 'all']) {
    it(`refuses the target ${to}`, () => refusalOf(() => parseTarget(to)));
  }

  it('refuses an escape by a name that was not parsed, or by a link, and memory as a target', () => {
    const { plan, host, source } = shop({ './.claude/skills': { link: '/elsewhere' }, '/elsewhere/x': '' });
    refusalOf(() => planPromotion(host, DEFAULT_CONFIG, { source: source('MEMORY.md:1'), target: { kind: 'rule', name: '../../x' } }));
    assert.match(refusalOf(() => plan('MEMORY.md:1', 'skill:x')).message, /out of the project/);
    assert.match(refusalOf(() => plan('MEMORY.md:1', `file:${at('b.md')}`)).message, /itself memory/);
  });

  it('works with Windows paths', () => {
    const store = { ...claudeStore, path: 'C:\\m', project: { state: 'known', folder: 'c:\\git\\app' } };
    const host = memoryHost({ 'C:\\m\\MEMORY.md': '- A\r\n', 'C:\\git\\app\\AGENTS.md': 'X\r\n' }, { platform: 'win32' });
    const source = { path: 'C:\\m\\MEMORY.md', store, span: { start: 0, end: 0 } };
    host.apply(planPromotion(host, DEFAULT_CONFIG, { source, target: { kind: 'claude' } }));
    assert.equal(host.text('C:\\git\\app\\CLAUDE.md'), '@AGENTS.md\n\n## Rules\n\n- A\n');
  });
});

describe('a CLAUDE file beside AGENTS.md', () => {
  it('situation 20: AGENTS.md is the default where it stands alone', () => {
    const { promote, text } = shop({ './AGENTS.md': 'A\n' });
    assert.deepEqual(promote().cautions, []);
    assert.deepEqual([text('./AGENTS.md'), text('./CLAUDE.md')], [`A\n\n## Rules\n\n- ${RULE}\n`, undefined]);
  });

  for (const [to, files, path, imported] of [
    ['claude', {}, './CLAUDE.md', '@AGENTS.md'],
    ['local', {}, './CLAUDE.local.md', '@AGENTS.md'],
    ['claude', { './.claude/CLAUDE.md': '' }, './.claude/CLAUDE.md', '@../AGENTS.md'],
    ['claude', { './.claude/AGENTS.md': 'B\n' }, './CLAUDE.md', '@AGENTS.md\n@.claude/AGENTS.md'],
  ]) {
    it(`situation 20: ${path} starts with ${JSON.stringify(imported)}, and the person is told first`, () => {
      const { promote, text, timesLoaded } = shop({ './AGENTS.md': 'Old rule\n', ...files });
      assert.match(promote('MEMORY.md:1', to).cautions.join(), /subfolder needs that import approved/);
      assert.deepEqual([text(path), timesLoaded('claude', 'Old rule')], [`${imported}\n\n## Rules\n\n- ${RULE}\n`, 1]);
    });
  }

  it('situation 20: a CLAUDE.md that links to AGENTS.md is written through, and imports nothing', () => {
    const { promote, text } = shop({ './AGENTS.md': 'A\n', './CLAUDE.md': { link: 'AGENTS.md' } });
    promote('MEMORY.md:1', 'claude');
    assert.equal(text('./AGENTS.md'), `A\n\n## Rules\n\n- ${RULE}\n`);
  });

  it('imports the AGENTS.md of a folder above once such imports are approved', () => {
    const approval = JSON.stringify({ projects: { [PROJECT]: { hasClaudeMdExternalIncludesApproved: true } } });
    const { promote, timesLoaded } = shop({ '/work/AGENTS.md': 'Old rule\n', '~/.claude.json': approval });
    promote('MEMORY.md:1', 'claude');
    assert.equal(timesLoaded('claude', 'Old rule'), 1);
  });

  it('names an AGENTS.md that is excluded here, and that it hides from sessions in a subfolder', () => {
    const { plan } = shop({ './AGENTS.md': 'A\n', './.claude/settings.json': '{"claudeMdExcludes":["**/AGENTS.md"]}' });
    assert.match(plan('MEMORY.md:1', 'claude').cautions.join(), /started in a subfolder: \/work\/shop\/AGENTS\.md/);
  });

  it('names the AGENTS.md of a subfolder that it hides', () => {
    assert.match(shop({ './api/AGENTS.md': 'A\n' }).plan().cautions.join(), /also hides .*api\/AGENTS\.md/);
  });
});

describe('a rule that cannot load', () => {
  for (const [title, to, files, reason, alternative] of [
    ['situation 21: a full budget', 'agents', { './AGENTS.md': filler(32_760) }, /budget/, 'user-agents'],
    ['situation 21: a lowered budget', 'both', { './AGENTS.md': filler(90), [CONFIG]: 'project_doc_max_bytes = 100' }, /budget/, 'user-agents'],
    ['situation 21: a deeper file that would be cut', 'agents', { './AGENTS.md': filler(32_000), './a/b/AGENTS.md': filler(760) }, /a\/b\/AGENTS/, 'user-agents'],
    ['text pushed out for the other agent', 'auto', { './AGENTS.md': `## Rules\n\n## Z\n${filler(32_750)}` }, /Codex/, 'rule:promoted'],
    ['an untrusted project', 'agents', { [CONFIG]: `[projects."${PROJECT}"]\ntrust_level = "untrusted"` }, /untrusted/, 'user-agents'],
    ['an excluded file', 'claude', { './CLAUDE.md': 'C\n', '~/.claude/settings.json': '{"claudeMdExcludes":["**/shop/CLAUDE.md"]}' }, /Excludes/, 'rule:promoted'],
    ['an AGENTS.md above that cannot be imported', 'claude', { '/work/AGENTS.md': 'A\n' }, /stop loading \/work\/AGENTS/, 'auto'],
    ['a subfolder file that hides the root', 'file:api/CLAUDE.md', { './AGENTS.md': 'A\n', './api/x': '' }, /stop loading/, 'file:/work/shop/api/AGENTS.md'],
    ['a new override', 'file:AGENTS.override.md', { './AGENTS.md': 'A\n' }, /Codex.*stop loading/, 'auto'],
    ['a file that nobody reads', 'file:docs/x.md', {}, /would not load/, 'auto'],
  ]) {
    it(`${title} is refused, and ${alternative} works`, () => {
      const { plan, promote, timesLoaded } = shop(files);
      const refusal = refusalOf(() => plan('MEMORY.md:1', to));
      assert.ok(refusal instanceof CannotLoadRefusal);
      assert.match(refusal.reason, reason);
      assert.equal(formatTarget(refusal.alternative), alternative);
      promote('MEMORY.md:1', alternative);
      assert.equal(timesLoaded(alternative === 'user-agents' ? 'codex' : 'claude', RULE, './api'), 1);
    });
  }

  it('situation 21: a rule that ends on the last byte is let through', () => {
    const size = `\n## Rules\n\n- ${RULE}\n`.length;
    assert.equal(shop({ './AGENTS.md': filler(32_768 - size) }).plan('MEMORY.md:1', 'agents').changes[0].after.length, 32_768);
  });
});

describe('the project of a rule', () => {
  it('situation 8: a shared store asks which project', () => {
    const store = { ...claudeStore, project: { state: 'shared', folders: ['/w/営業', '/w/経理'] } };
    const { plan, promote, text } = shop({ '/w/営業/x': '', '/w/経理/x': '' });
    assert.deepEqual(refusalOf(() => plan('MEMORY.md:1', 'auto', { store })).candidates, ['/w/営業', '/w/経理']);
    promote('MEMORY.md:1', 'auto', { store, project: '/w/経理' });
    assert.deepEqual([text('/w/営業/CLAUDE.md'), text('/w/経理/CLAUDE.md')], [undefined, `## Rules\n\n- ${RULE}\n`]);
  });

  for (const project of [{ state: 'unknown' }, { state: 'none' }, { state: 'missing', folder: '/gone' }]) {
    it(`is asked for when it is ${project.state}, but not for the user's own file`, () => {
      const options = { store: { ...claudeStore, project } };
      assert.ok(refusalOf(() => shop().plan('MEMORY.md:1', 'auto', options)) instanceof ProjectNeededRefusal);
      assert.equal(shop().plan('MEMORY.md:1', 'user-claude', options).changes.length, 2);
    });
  }

  it('situation 17: a preference from three stores reaches the user file once', () => {
    const { host, text } = shop(Object.fromEntries(['a', 'b', 'c'].map((name) => [`/${name}/MEMORY.md`, '- 返答は日本語で\n'])));
    for (const path of ['/a', '/b', '/c']) {
      const source = { path: `${path}/MEMORY.md`, store: { ...claudeStore, path }, span: { start: 0, end: 0 } };
      host.apply(planPromotion(host, DEFAULT_CONFIG, { source, target: { kind: 'user-claude' } }));
      assert.equal(text(source.path), '');
    }
    assert.equal(text('~/.claude/CLAUDE.md'), '## Rules\n\n- 返答は日本語で\n');
  });

  const HANDBOOK = '~/.codex/memories/MEMORY.md';
  const group = (cwd, rule) => `# Task Group: work\napplies_to: cwd=${cwd}; reuse_rule=always\n- ${rule}\n`;
  const handbook = group('/work/shop/api', 'Keep `[Task 9]` frozen [Task 1][Task 2]') + group('/gone', 'Use uv. [ad-hoc note]');

  it('situation 22: Codex text is copied to the repository of its task group, without its tags', () => {
    const { promote, plan, text, host, source } = shop({ [HANDBOOK]: handbook, './api/x': '' });
    promote(`${HANDBOOK}:3`);
    assert.deepEqual([text('./AGENTS.md'), text(HANDBOOK)], ['## Rules\n\n- Keep `[Task 9]` frozen\n', handbook]);
    assert.ok(refusalOf(() => plan(`${HANDBOOK}:6`)) instanceof ProjectNeededRefusal);
    assert.deepEqual(projectChoiceFor(host, source(`${HANDBOOK}:3-6`)), { project: undefined, candidates: [PROJECT] });
  });

  it('situation 23: a stray file in the Codex store is copied to AGENTS.md, where it loads', () => {
    const { promote, timesLoaded } = shop({ '~/.codex/memories/commits.md': 'Sign every commit.\n' });
    assert.equal(promote('~/.codex/memories/commits.md', 'auto', { project: PROJECT }).changes.length, 1);
    assert.equal(timesLoaded('codex', 'Sign every commit.'), 1);
  });
});

describe('the picker', () => {
  it('lists real files with their readers, the preferred one first', () => {
    const { host } = shop({ './AGENTS.md': '# Shop\n## Git\n', './.claude/rules/ts.md': '---\npaths: ["*.ts"]\n---\nT\n', './api/AGENTS.md': 'A\n' });
    const choices = targetChoices(host, PROJECT);
    assert.deepEqual(choices.map(({ label, readers, isPreferred }) => `${label} ${readers}${isPreferred ? ' *' : ''}`), [
      'AGENTS.md claude,codex *', 'CLAUDE.md claude', 'Both agents claude,codex', 'CLAUDE.local.md claude', '.claude/rules/ts.md claude',
      'api/AGENTS.md claude,codex', '~/.claude/CLAUDE.md claude', '~/.codex/AGENTS.md codex',
    ]);
    assert.equal(choices[4].detail, 'Read by Claude Code when working on *.ts.');
    assert.deepEqual(targetSections(host, { kind: 'auto' }, PROJECT), [{ title: 'Shop', level: 1, line: 1 }, { title: 'Git', level: 2, line: 2 }]);
  });

  it('says why a target would not work, and offers only user files with no project', () => {
    const { host } = shop({ './AGENTS.md': filler(32_768) });
    const { works, detail } = targetChoices(host, PROJECT, 'codex').find(({ target }) => target.kind === 'agents');
    assert.deepEqual([works, /budget/.test(detail)], [false, true]);
    assert.deepEqual(targetChoices(host, undefined).map(({ group }) => group), ['user', 'user']);
  });
});

describe('adding a typed sentence', () => {
  it('writes a rule with links that count from the project', () => {
    const { host, text } = shop();
    host.apply(planAddRule(host, DEFAULT_CONFIG, { text: 'Ask @ops, see [it](docs/a.md)', target: parseTarget('rule:ops'), project: PROJECT }));
    assert.equal(text('./.claude/rules/ops.md'), '## Rules\n\n- Ask `@ops`, see [it](../../docs/a.md)\n');
  });

  it('writes an indexed note once, and never into generated memory', () => {
    const { host, text } = shop();
    const request = { text: '請求書は月末に送る。', store: claudeStore };
    const { plan, path } = planAddMemory(host, request);
    host.apply(plan);
    assert.ok(text(path).endsWith('\n請求書は月末に送る。\n') && text('MEMORY.md').includes('(請求書は月末に送る.md)'));
    assert.deepEqual([plan.cautions, planAddMemory(host, request).plan.changes], [[], []]);
    refusalOf(() => planAddMemory(host, { ...request, store: codexStore }));
  });

  it('cautions when a full index loses a line to the new entry', () => {
    const { host } = shop({ 'MEMORY.md': '- a fact\n'.repeat(200) });
    assert.match(planAddMemory(host, { text: 'New fact', store: claudeStore }).plan.cautions.join(), /index is full/);
  });
});
