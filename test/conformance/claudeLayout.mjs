import path from 'node:path';
import { storePathFor } from '../../src/core/agents/claudeCode/storeLocation.ts';
import { createCheckout } from './checkouts.mjs';
import { MARK, RULE } from './rule.mjs';
import { instructions, memoryIndex, saved, sentence } from './texts.mjs';

const IMPORTABLE = ['style.md', 'notes.txt', 'data.json', '和.md', 'my notes.md', 'cursor.mdc', 'LICENSE'];
const IMPORT_LINES = [
  '@X', '@X', '@X', 'See @X.', '- Read @X, then go on', '**@X**', '> @X', '## @X', '@X#part', '`@X`', '(@X)', '@X。', '```\n@X\n```', '<!-- @X -->',
];
const RULE_SCOPES = ['', '', '', 'paths:\n  - "src/**"', 'paths: "**"', 'paths: "**/*"', 'paths: []', 'globs: "src/**"', 'paths: src/**/*.ts'];
const EXCLUDES = ['**/web/CLAUDE.md', '**/rules/**', '**/CLAUDE.local.md', '**/docs/style.md', '**/AGENTS.md', 'CLAUDE.md', '**/CLAUDE.md'];
const MODES = ['claude-md-and-agents-md', 'claude-md-and-agents-md', 'claude-md', 'managed-only'];

/** Adds an instruction file, and the files that it imports, to `files`. */
function addFile(random, files, file, { head = '', depth = 0 } = {}) {
  if (file in files) return;
  files[file] = '';
  const imports = random.times(0, random.chance(depth === 0 ? 0.35 : 0.5) && depth < 6 ? 2 : 0, () => {
    const name = random.pick(IMPORTABLE);
    const target = random.pick([`docs/${name}`, `docs/${name}`, `./${name}`, `../${name}`, `~/shared/${name}`, 'AGENTS.md', 'missing.md']);
    const resolved = target.startsWith('~') ? target.replace('~', 'home') : path.posix.join(path.posix.dirname(file), target);
    if (target !== 'missing.md' && !resolved.startsWith('..')) addFile(random, files, resolved, { depth: depth + 1 });
    return random.pick(IMPORT_LINES).replace('X', target.replace(' ', '\\ '));
  });
  files[file] = head + instructions(random, imports);
}

function addRules(random, files, folder, probability) {
  for (const name of random.some(['testing.md', 'web/画面.md', '.hidden.md', 'notes.txt'], probability)) {
    const scope = random.pick(RULE_SCOPES);
    addFile(random, files, `${folder}/rules/${name}`, { head: scope && `---\n${scope}\n---\n` });
  }
}

function instructionFiles(random, { folders }, config) {
  const files = {};
  const claudeShare = random.pick([0, 0.15, 0.4]);
  if (random.chance(0.4)) addFile(random, files, `${config}/CLAUDE.md`);
  addRules(random, files, config, 0.08);
  for (const folder of folders) {
    const names = [
      ...random.some(['CLAUDE.md'], claudeShare * 1.5), ...random.some(['.claude/CLAUDE.md', 'CLAUDE.local.md'], claudeShare / 2),
      ...random.some(['AGENTS.md'], 0.4), ...random.some(['.claude/AGENTS.md', 'AGENTS.override.md'], 0.07),
    ];
    for (const name of names) addFile(random, files, `${folder}/${name}`);
    addRules(random, files, `${folder}/.claude`, 0.12);
    if (random.chance(0.08)) files[`${folder}/CLAUDE.md`] ??= { link: 'AGENTS.md' };
    if (random.chance(0.1)) files[`${folder}/${random.pick(['CLAUDE.md', '.claude/rules/copy.md'])}`] ??= files[`${folder}/AGENTS.md`] ?? '';
  }
  return files;
}

function settingsFiles(random, place, { main, project, cwd }, config) {
  const settings = (scope) => JSON.stringify({
    ...random.chance(0.12) && { autoMemoryEnabled: random.chance(0.5) },
    ...random.chance(0.15) && { autoMemoryDirectory: random.pick([`~/memory-${scope}`, place.at(`memory-${scope}`), 'relative']) },
    ...random.chance(0.25) && { claudeMdExcludes: random.some(EXCLUDES, 0.25) },
    ...random.chance(0.15) && { pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: random.pick(MODES) } } } },
    ...random.chance(0.05) && { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: random.pick(['0', '1']) } },
  });
  const paths = [`${config}/settings.json`, ...[...new Set([main, project, cwd])].flatMap((folder) =>
    [`${folder}/.claude/settings.json`, `${folder}/.claude/settings.local.json`])];
  const files = Object.fromEntries(random.some(paths, 0.35).map((file, index) => [file, settings(index)]));
  if (random.chance(0.25)) {
    const projects = { [place.at(random.pick([main, main, project, cwd]))]: { hasClaudeMdExternalIncludesApproved: true } };
    files[config === 'home/.claude' ? 'home/.claude.json' : `${config}/.claude.json`] = JSON.stringify({ projects });
  }
  return files;
}

/** The rule is a line of the index, or a note of its own. A store with no index gets one from Claude Code. */
function writeStore(random, place, store) {
  const [index, note] = [path.join(store, 'MEMORY.md'), path.join(store, `${MARK}.md`)];
  if (random.chance(0.5)) {
    place.write({ [index]: memoryIndex(random, `- ${RULE}`) });
    return { path: index, words: RULE };
  }
  const frontmatter = `---\nname: ${MARK}\ndescription: ${sentence(random, 0)} feeding times\nmetadata:\n  type: feedback\n---\n\n`;
  place.write({ [note]: saved(random, frontmatter + RULE), ...random.chance(0.85) && { [index]: memoryIndex(random, `- [Feeding](${MARK}.md)`) } });
  return { path: note };
}

/** Writes a random home and project for Claude Code, with a rule in memory to promote. */
export function createClaudeLayout(random, place, hostWith) {
  const checkout = createCheckout(random, place);
  const config = random.chance(0.15) ? 'config' : 'home/.claude';
  const env = {
    ...config === 'config' && { CLAUDE_CONFIG_DIR: place.at(config) },
    ...random.chance(0.06) && { CLAUDE_CODE_DISABLE_AUTO_MEMORY: random.pick(['1', 'false', 'junk']) },
  };
  place.write({ ...instructionFiles(random, checkout, config), ...settingsFiles(random, place, checkout, config) });
  return { ...checkout, env, source: writeStore(random, place, storePathFor(hostWith(env), place.at(checkout.cwd))) };
}
