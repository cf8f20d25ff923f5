import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/editor/programs.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';
import { readJson } from '../support/strings.mjs';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const proseOf = (file) => read(file).replace(/^(`{3,})[^]*?^\1/gm, '').replace(/`[^`\n]*`(?=[^\]\n]|$)/gm, (code) => code.replace(/[[\]]/g, ''));
const anchorsOf = (file) => [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\p{L}\d -]/gu, '').replaceAll(' ', '-'));
const foldersIn = (folder) => readdirSync(path.join(ROOT, folder), { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => `${folder}/${name}/`);
const PAGES = ['README.md', 'README.ja.md', ...readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];

describe('the manual', () => {
  it('has no dead link or picture', () => {
    const dead = PAGES.flatMap((page) => [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, name, anchor]) => {
      const target = name ? path.join(path.dirname(page), name) : page;
      return !existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    }).map(([link]) => `${page} ${link}`));
    assert.deepEqual(dead, []);
  });

  it('lists every command, with flags that exist', () => {
    const place = scratch();
    const usages = [...read('docs/command-line.md').split('## Commands')[1].split('###')[0].matchAll(/(?<=^\| |`, )`([a-z-]+)([^`]*)`/gm)];
    const commands = [...runCli(place, ['--help']).stdout.split('Commands:')[1].matchAll(/^ {2}([a-z-]+)/gm)].map(([, name]) => name);
    assert.deepEqual([...new Set([...usages.map(([, name]) => name), 'help'])].sort(), commands.sort());
    for (const [, name, rest] of usages.filter(([usage]) => usage.includes('--'))) {
      const { stdout } = runCli(place, [name, '--help']);
      assert.deepEqual(rest.match(/--[a-z-]+/g).filter((flag) => !stdout.includes(`  ${flag} `)), [], name);
    }
  });

  it('lists every setting, with its default', () => {
    const settings = [readJson('package.json').contributes.configuration].flat().flatMap(({ properties }) => Object.entries(properties));
    const rows = settings.filter(([key]) => !key.startsWith('memoryLens.rules.')).map(([key, setting]) => `| \`${key.replace('memoryLens.', '')}\` | \`${JSON.stringify(setting.default)}\` |`);
    assert.deepEqual(rows.filter((row) => !read('docs/command-line.md').includes(row)), []);
  });

  it('describes the folders of src/ as they are', () => {
    const described = [...read('docs/architecture.md').matchAll(/^\| `(src\/\S+)` \|/gm)].map(([, folder]) => folder);
    assert.deepEqual(described.sort(), [...foldersIn('src/core'), ...foldersIn('src').filter((folder) => folder !== 'src/core/')].sort());
  });
});
