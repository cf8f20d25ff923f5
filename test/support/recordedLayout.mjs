import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { slugOf } from '../../src/core/agents/claudeCode/storeLocation.ts';
import { createNodeHost } from '../../src/node/nodeHost.ts';
import { scratch, scratchEnv } from './scratch.mjs';
import { slashed } from './system.mjs';

const GIT_ENV = {
  GIT_ALLOW_PROTOCOL: 'file', GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test', GIT_AUTHOR_EMAIL: 'test@example.com', GIT_COMMITTER_NAME: 'test', GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** What Claude Code 2.1.358 was seen to do: `cut`, `slug` or `layout`. */
export function recordedCases(kind) {
  return JSON.parse(readFileSync(new URL(`../fixtures/claude-code/${kind}-cases.json`, import.meta.url), 'utf8'));
}

/** A recorded file is a string, or pieces of `{ text, repeat }`. */
export function recordedText(content) {
  return typeof content === 'string' ? content : content.map(({ text, repeat }) => text.repeat(repeat)).join('');
}

/** What a system must have for a layout to be built, and to behave as it was recorded. */
export function needsOf({ git = [], files = {}, symlinks = {} }) {
  return [
    git.length > 0 && 'git',
    Object.keys(symlinks).length > 0 && 'links',
    Object.keys(files).some((name) => name.endsWith('/claude.md')) && 'case-sensitive names',
  ].filter(Boolean);
}

/**
 * Builds `{ cwd, git, files, symlinks, env }` in a scratch folder. Besides what `scratch` gives, the result has the absolute
 * `cwd`, a `host` that lives in the scratch home, and `expand`, which fills in `$ROOT` and `$ROOTSLUG`.
 */
export function buildLayout({ cwd = '.', git = [], files = {}, symlinks = {}, env = {} }) {
  const place = scratch();
  const expand = (text) => text.replaceAll('$ROOTSLUG', slugOf(place.root)).replaceAll('$ROOT', slashed(place.root));
  const expandAll = (entries, convert) => Object.fromEntries(Object.entries(entries).map(([name, value]) => [expand(name), convert(value)]));
  const gitEnv = Object.fromEntries(Object.entries(place.env).filter(([name]) => !name.startsWith('GIT_')));
  for (const args of git) execFileSync('git', args.map(expand), { cwd: place.root, env: { ...gitEnv, ...GIT_ENV }, stdio: 'pipe' });
  place.write(expandAll(files, (content) => expand(recordedText(content))));
  place.write(expandAll(symlinks, (target) => ({ link: expand(target) })));
  mkdirSync(place.at(cwd), { recursive: true });
  const variables = scratchEnv(place.home, expandAll(env, expand));
  const host = { ...createNodeHost({ mayRunGit: () => false }), home: place.home, env: variables };
  return { ...place, env: variables, cwd: place.at(cwd), host, expand };
}
