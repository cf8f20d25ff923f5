// Layouts for `buildLayout`, each with what Claude Code 2.1.358 sent for it. `npm test` puts them to the model, and
// `npm run conformance` to the agent. The session starts in `p` unless a layout says otherwise.
const json = JSON.stringify;
const [USER, USER_FILE] = ['home/.claude/settings.json', 'home/.claude/CLAUDE.md'];
const storeOf = (slug) => `home/.claude/projects/$ROOTSLUG-${slug}/memory`;
const STORE = storeOf('p');
const repository = (folder) => [['init', '-q', folder], ['-C', folder, 'commit', '-q', '--allow-empty', '-m', 'First']];
const elsewhere = (more) => json({ autoMemoryDirectory: '~/notes', ...more });
const scopedRule = (yaml) => ({ 'p/.claude/rules/a.md': `---\n${yaml}\n---\nA` });

/** `loads` lists the instruction files in order. `index` says whether the memory is sent as such. */
export const CORNERS = [
  {
    name: 'an index that is imported is not sent again',
    files: { 'p/CLAUDE.md': '@m/MEMORY.md', 'p/m/MEMORY.md': 'M', [USER]: json({ autoMemoryDirectory: '$ROOT/p/m' }) },
    loads: ['p/CLAUDE.md', 'p/m/MEMORY.md'], store: 'p/m',
  },
  {
    name: 'an index that AGENTS.md imports is sent as memory only',
    files: { 'p/AGENTS.md': '@m/MEMORY.md', 'p/m/MEMORY.md': 'M', [USER]: json({ autoMemoryDirectory: '$ROOT/p/m' }) },
    loads: ['p/AGENTS.md'], store: 'p/m', index: true,
  },
  {
    name: 'an @ straight after a Japanese bullet is no import',
    files: { 'p/CLAUDE.md': '・@a.md\n\n・ @b.md\n', 'p/a.md': 'A', 'p/b.md': 'B' }, loads: ['p/CLAUDE.md', 'p/b.md'],
  },
  {
    name: 'a CLAUDE.md that the user file has imported still hides AGENTS.md',
    files: { [USER_FILE]: '@$ROOT/p/CLAUDE.md', 'p/CLAUDE.md': 'C', 'p/AGENTS.md': 'A' }, loads: [USER_FILE, 'p/CLAUDE.md'],
  },
  {
    name: 'a CLAUDE.md that links to the user file hides nothing',
    files: { [USER_FILE]: 'U', 'p/AGENTS.md': 'A' }, symlinks: { 'p/CLAUDE.md': `../${USER_FILE}` }, loads: [USER_FILE, 'p/AGENTS.md'],
  },
  {
    name: 'an AGENTS.md that the user file links to loads twice',
    files: { 'p/AGENTS.md': 'A' }, symlinks: { [USER_FILE]: '$ROOT/p/AGENTS.md' }, loads: [USER_FILE, 'p/AGENTS.md'],
  },
  {
    name: 'a scoped rule that AGENTS.md imports loads at start',
    files: { 'p/AGENTS.md': '@.claude/rules/a.md', ...scopedRule('paths: src') }, loads: ['p/AGENTS.md', 'p/.claude/rules/a.md'],
  },
  {
    name: 'an exclusion may be spelled through a linked folder',
    files: { 'p/CLAUDE.md': 'C', [USER]: json({ claudeMdExcludes: ['$ROOT/link/CLAUDE.md'] }) }, symlinks: { link: 'p' },
  },
  { name: 'a closing brace is dropped from an import', files: { 'p/CLAUDE.md': '@a.md}', 'p/a.md': 'A' }, loads: ['p/CLAUDE.md', 'p/a.md'] },
  {
    name: 'code hides an import in a quote or a heading inside a list item',
    files: { 'p/CLAUDE.md': '- > `x @a.md y`\n- x\n  # `x @a.md y`', 'p/a.md': 'A' }, loads: ['p/CLAUDE.md'],
  },
  { name: 'the later of two paths keys holds', files: scopedRule('paths: "**"\npaths: src') },
  { name: 'a nested list of paths holds a rule back', files: scopedRule('paths: [[src]]') },
  { name: 'braces that match everything hold nothing back', files: scopedRule('paths: "{,**}"'), loads: ['p/.claude/rules/a.md'] },
  ...[{ model: 5 }, { permissions: 'all' }, { cleanupPeriodDays: 0 }, { includeCoAuthoredBy: 'false' }].map((bad) =>
    ({ name: `${json(bad)} drops the settings file`, files: { [USER]: elsewhere(bad) } })),
  { name: 'an unknown key does not drop the settings file', files: { [USER]: elsewhere({ unknown: 5 }) }, store: 'home/notes' },
  { name: 'a memory folder cannot climb out of ~', files: { [USER]: json({ autoMemoryDirectory: '~/../notes' }) } },
  { name: 'a memory folder is read as NFC', files: { [USER]: json({ autoMemoryDirectory: '~/か\u3099' }) }, store: 'home/\u304c' },
  {
    name: 'a repository cannot turn on simple or safe mode',
    files: { 'p/CLAUDE.md': 'C', 'p/.claude/settings.json': json({ env: { CLAUDE_CODE_SIMPLE: '1', CLAUDE_CODE_SAFE_MODE: '1' } }) },
    loads: ['p/CLAUDE.md'],
  },
  {
    name: 'a home folder in git passes no local settings on', cwd: 'home/p', git: repository('home'),
    files: { 'home/.claude/settings.local.json': elsewhere() }, store: storeOf('home'),
  },
  {
    name: 'a bare repository passes no local settings on',
    git: [...repository('origin'), ['clone', '-q', '--bare', 'origin', 'bare'], ['-C', 'bare', 'worktree', 'add', '-q', '../p']],
    files: { 'bare/.claude/settings.local.json': elsewhere() }, store: storeOf('bare'),
  },
  {
    name: 'a rebuilt index lists no links, and no names with brackets',
    files: { [`${STORE}/a (1).md`]: 'A', 'other/b.md': 'B' }, symlinks: { [`${STORE}/b.md`]: '$ROOT/other/b.md', [`${STORE}/sub`]: '$ROOT/other' },
  },
].map((corner) => ({ cwd: 'p', loads: [], store: STORE, index: false, ...corner }));

/** A corner's outcome, with the full paths of the layout that was built for it. */
export function expectedOf({ loads, store, index }, { at, expand }) {
  return { paths: loads.map((path) => at(path)), memoryDir: at(expand(store)), hasIndex: index };
}
