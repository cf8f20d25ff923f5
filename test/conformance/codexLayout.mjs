import { createCheckout } from './checkouts.mjs';
import { RULE } from './rule.mjs';
import { instructions, listOfSize, saved } from './texts.mjs';

const FALLBACK_NAMES = ['CLAUDE.md', ' TEAM.md ', '.claude/CLAUDE.md', ''];
const SKILLS = [
  '---\nname: NAME\ndescription: Steps for a release\n---\nSteps\n', '---\r\ndescription: 手順: リリース\r\n---\r\n',
  '\ufeff---\nname: NAME\ndescription: Steps\n---\n', '---\nname: NAME\n---\n', 'Steps\n',
];

const withInvalidByte = (text) => Buffer.concat([Buffer.from('caf\xe9 ', 'latin1'), Buffer.from(text)]);

function instructionFile(random, name) {
  if (random.chance(0.12)) return listOfSize(random, random.pick([12_000, 20_000, 32_700]));
  if (random.chance(0.04)) return withInvalidByte(instructions(random));
  const links = ['missing.md', '../AGENTS.md', 'CLAUDE.md', name].map((link) => ({ link }));
  if (random.chance(0.1)) return random.pick([{ folder: true }, ...links]);
  return instructions(random, random.some(['@docs/style.md', '\u0085\u3000'], 0.1));
}

/** The keys that any layer may set, as dotted TOML keys. */
function settingLines(random, memoryShare) {
  return [
    random.chance(0.35) && `project_doc_max_bytes = ${random.pick([0, random.between(1, 300), random.between(200, 900), 65_536])}`,
    random.chance(0.35) && `project_doc_fallback_filenames = ${JSON.stringify(random.some(FALLBACK_NAMES, 0.6))}`,
    random.chance(0.15) && `project_root_markers = ${JSON.stringify(random.some(['.git', '.hg'], 0.6))}`,
    random.chance(memoryShare) && `features.${random.chance(0.9) ? 'memories' : 'memory_tool'} = ${random.chance(0.9)}`,
    random.chance(0.12) && `memories.use_memories = ${random.chance(0.5)}`,
    random.chance(0.2) && `memories.version = "${random.pick(['v1', 'v2'])}"`,
    random.chance(0.1) && `memories.generate_memories = ${random.chance(0.5)}`,
  ].filter(Boolean);
}

function projectFiles(random, folder) {
  const names = [
    ...random.some(['AGENTS.md'], 0.6), ...random.some(['CLAUDE.md', 'TEAM.md'], 0.25),
    ...random.some(['AGENTS.override.md', '.claude/CLAUDE.md', '.codex/AGENTS.md'], 0.12),
  ];
  return [
    ...names.map((name) => [name, instructionFile(random, name)]),
    ...random.chance(0.35) ? [['.codex/config.toml', settingLines(random, 0.3).join('\n')]] : [],
    ...random.some(['.hg'], 0.15).map((name) => [name, { folder: true }]),
    ...skillFiles(random, ['.agents/skills', '.codex/skills', '.claude/skills']),
  ].map(([name, content]) => [`${folder}/${name}`, content]);
}

function skillFiles(random, folders) {
  return random.some(folders, 0.15).map((folder) => {
    const name = `skill-${random.between(0, 999)}`;
    return [`${folder}/${random.pick(['', 'group/'])}${name}/SKILL.md`, random.pick(SKILLS).replace('NAME', name)];
  });
}

function summary(random) {
  if (random.chance(0.1)) return random.pick([' \n', withInvalidByte('v1\n')]);
  return random.pick(['', '', '\n\u3000\u0085']) + listOfSize(random, random.pick([300, 9950, 9950, 14_000]));
}

/** Writes a random home and project for Codex, with a rule in memory to promote. */
export function createCodexLayout(random, place) {
  const checkout = createCheckout(random, place);
  const home = random.chance(0.15) ? 'codex home' : 'home/.codex';
  const trust = random.some(checkout.folders, 0.3).map((folder) =>
    `[projects.${JSON.stringify(place.at(folder))}]\n${random.chance(0.95) ? `trust_level = "${random.chance(0.8) ? '' : 'un'}trusted"` : ''}`);
  const handbook = `${home}/memories/MEMORY.md`;
  place.write(Object.fromEntries([
    [`${home}/config.toml`, [...settingLines(random, 0.8), ...trust].join('\n')],
    [handbook, saved(random, `# Task Group: shop\napplies_to: cwd=${place.at(checkout.project)}\n\n## User preferences\n\n- ${RULE} [Task 1]`)],
    ...random.some(['memories', 'memories_v2'], 0.8).map((store) => [`${home}/${store}/memory_summary.md`, summary(random)]),
    ...random.some(['AGENTS.md', 'AGENTS.override.md'], 0.3).map((name) => [`${home}/${name}`, instructionFile(random, name)]),
    ...skillFiles(random, [`${home}/skills`, 'home/.agents/skills']),
    ...checkout.folders.flatMap((folder) => projectFiles(random, folder)),
  ]));
  return { ...checkout, env: home === 'home/.codex' ? {} : { CODEX_HOME: place.at(home) }, source: { path: place.at(handbook), words: RULE } };
}
