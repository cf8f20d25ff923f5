import assert from 'node:assert/strict';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { planAddRule, projectChoiceFor, targetSections } from '../../../src/core/promote/index.ts';
import { at, PROJECT, refusalOf, shop } from '../../support/promotion.mjs';

const RULE = 'Never push to main.';

describe('a promoted rule keeps its meaning and arrives', () => {
  describe('from memory that an instruction file imports', () => {
    it('is written, although the agent already reads it there', () => {
      const { promote, text, timesLoaded } = shop({ '~/.claude/CLAUDE.md': `@${at('MEMORY.md')}\n` });
      promote();
      assert.deepEqual([text('./CLAUDE.md'), text('MEMORY.md'), timesLoaded('claude', RULE)], [`## Rules\n\n- ${RULE}\n`, '', 1]);
    });

    it('names the import that a deleted note leaves behind', () => {
      const { promote, text } = shop({ 'a.md': 'Use pnpm.\n', '~/.claude/CLAUDE.md': `@${at('a.md')}\n` });
      assert.match(promote('a.md').cautions.join(), /^~\/\.claude\/CLAUDE\.md imports .*a\.md, which is deleted/);
      assert.match(text('./CLAUDE.md'), /Use pnpm/);
    });
  });

  it('is never added to an imported file that is not prose', () => {
    const { plan } = shop({ './CLAUDE.md': '@package.json\n', './package.json': '{}' });
    assert.match(refusalOf(() => plan('MEMORY.md:1', 'file:package.json')).message, /not a Markdown or text file/);
  });

  it('is refused by a skill that Codex does not list', () => {
    const { host } = shop({ './.agents/skills/release/SKILL.md': 'Steps\n' });
    const request = { text: RULE, target: { kind: 'skill', name: 'release' }, project: PROJECT, agent: 'codex' };
    assert.match(refusalOf(() => planAddRule(host, DEFAULT_CONFIG, request)).message, /frontmatter that has a description/);
  });

  describe('in a scoped rule file', () => {
    for (const glob of ['./src/**', 'src\\**', `${PROJECT}/src/**`]) {
      it(`respells ${glob}, which would match nothing`, () => {
        const { promote, text } = shop();
        promote('MEMORY.md:1', 'rule:web', { paths: [glob] });
        assert.ok(text('./.claude/rules/web.md').startsWith('---\npaths:\n  - "src/**"\n---\n'));
      });
    }

    for (const [glob, reason] of [['../other/**', /matches no file/], ['~/other/**', /matches no file/], ['!test/**', /only leave files out/]]) {
      it(`refuses ${glob}`, () => assert.match(refusalOf(() => shop().plan('MEMORY.md:1', 'rule:web', { paths: [glob] })).message, reason));
    }

    it('knows the paths of an existing file however they are written', () => {
      const { promote, text } = shop({ './.claude/rules/web.md': '---\npaths: **/*.ts, web/**\n---\n- A\n' });
      promote('MEMORY.md:1', 'rule:web', { paths: ['web/**', '**/*.ts'] });
      assert.ok(text('./.claude/rules/web.md').includes(RULE));
    });
  });

  describe('where a heading stands under several others', () => {
    const [web, api] = ['## Web\n### Rules\n- A\n', '\n## API\n### Rules\n- B\n'];

    it('goes under neither unless told to', () => {
      const { promote, text } = shop({ './CLAUDE.md': web + api });
      promote();
      assert.equal(text('./CLAUDE.md'), `${web}${api}\n## Rules\n\n- ${RULE}\n`);
    });

    it('offers each by its parent, and goes under the chosen one', () => {
      const { host, promote, text } = shop({ './CLAUDE.md': web + api });
      assert.deepEqual(targetSections(host, { kind: 'auto' }, PROJECT).map(({ title }) => title), ['Web', 'Web > Rules', 'API', 'API > Rules']);
      promote('MEMORY.md:1', 'auto', { heading: 'API > Rules' });
      assert.equal(text('./CLAUDE.md'), `${web}${api}- ${RULE}\n`);
    });
  });

  describe('or the person is told what stays behind', () => {
    for (const [index, place, expected] of [
      ['Never force.\n\nException: your own branch.\n', '1', /^Line 3 says when/],
      ['- 強制pushしない\n- ただし自分のブランチは可\n', '1', /^Line 2 says when/],
      ['Use tabs.\n\n**Why:** only the old tools read it.\n**How to apply:** only in the legacy/ folder.\n', '1', /^Line 4 says when/],
      ['Use tabs.\n\n**Why:** it is for the old tools only.\n**How to apply:** in every file.\n', '1', /^$/],
      ['- Never force.\n- Only push from a clean tree.\n', '1', /^$/],
      ['Run this first:\n\n```sh\nmake\n```\n', '1', /^The text leads up to line 3/],
      ['- When deploying to production:\n  - Never force.\n', '1', /^$/],
      ['When deploying:\n- Ask first.\n\n## Git\n- Never force.\n', '5', /^$/],
      ['- learnings:\n  - Never force.\n', '2', /^$/],
    ]) {
      it(`line ${place} of ${JSON.stringify(index)}`, () => assert.match(shop({ 'MEMORY.md': index }).plan(`MEMORY.md:${place}`).cautions.join(), expected));
    }
  });

  it('after a word on personal data that would go into a shared file', () => {
    const { plan } = shop({ 'MEMORY.md': '- Always copy k.tanaka@shop-mail.co.jp on releases.\n' });
    assert.deepEqual(['claude', 'local', 'user-claude'].map((to) => /email address/.test(plan('MEMORY.md:1', to).cautions.join())), [true, false, false]);
  });

  describe('in a repository with worktrees', () => {
    const worktree = {
      '/work/fix/.git': `gitdir: ${PROJECT}/.git/worktrees/fix`, '/work/fix/src': { folder: true },
      './.git/worktrees/fix/gitdir': '/work/fix/.git', './.git/worktrees/fix/commondir': '../..',
    };

    it('belongs to the one checkout that is open, else to the main one', () => {
      const { host, source } = shop({ ...worktree, '/work/other/.git': { folder: true } });
      const projectFor = (...open) => projectChoiceFor(host, source('MEMORY.md:1'), open).project;
      assert.deepEqual([projectFor('/work/fix/src'), projectFor('/work/fix', PROJECT), projectFor('/work/other')], ['/work/fix', PROJECT, PROJECT]);
    });

    it('says that the other checkouts do not have it yet', () => {
      const isSaid = (files, to, options) => shop(files).plan('MEMORY.md:1', to, options).notices.some((notice) => notice.includes('other checkouts'));
      assert.deepEqual(
        [isSaid(worktree, 'auto'), isSaid(worktree, 'auto', { keep: true }), isSaid(worktree, 'user-claude'), isSaid({}, 'auto')],
        [true, false, false, false],
      );
    });
  });
});
