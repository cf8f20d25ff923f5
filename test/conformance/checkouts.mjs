import { execFileSync } from 'node:child_process';

const PROJECT_NAMES = ['shop', 'shop', 'my.app_2', 'My Shop', '09_開発・アーカイブ', 'か\u3099き😀'];
const SHAPES = ['none', 'repository', 'repository', 'repository', 'empty .git', 'worktree', 'nested worktree', 'bare', 'submodule', 'nested'];

function git(place, ...args) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'protocol.file.allow=always'].flatMap((setting) => ['-c', setting]);
  execFileSync('git', [...settings, ...args], { cwd: place.root, env: { PATH: process.env.PATH, HOME: place.home }, stdio: 'pipe' });
}

function createRepository(place, folder) {
  git(place, 'init', '--template=', folder);
  git(place, '-C', folder, 'commit', '--allow-empty', '-m', 'Start');
}

/** Makes the shape around `main`, and returns the folder that is worked in. */
function createShape(place, shape, main) {
  if (shape === 'none' || shape === 'empty .git') {
    place.write({ [shape === 'none' ? main : `${main}/.git`]: { folder: true } });
    return main;
  }
  createRepository(place, main);
  if (shape === 'repository') return main;
  const inner = { 'worktree': `${main}-fix`, 'nested worktree': `${main}/.claude/worktrees/fix`, 'bare': `${main}-fix` }[shape] ?? `${main}/lib`;
  if (shape === 'bare') git(place, 'clone', '--bare', '--template=', main, `${main}.git`);
  if (shape === 'nested' || shape === 'submodule') createRepository(place, inner);
  else git(place, '-C', shape === 'bare' ? `${main}.git` : main, 'worktree', 'add', '--detach', place.at(inner));
  if (shape === 'submodule') {
    git(place, '-C', main, 'submodule', 'add', './lib', 'lib');
    git(place, '-C', main, 'submodule', 'absorbgitdirs');
  }
  return inner;
}

/** A project of a random shape. Paths count from the scratch folder; `folders` are all that may hold instructions. */
export function createCheckout(random, place) {
  const parent = random.pick(['work', 'home/code']);
  const main = `${parent}/${random.pick(PROJECT_NAMES)}`;
  const shape = random.pick(SHAPES);
  const project = createShape(place, shape, main);
  const below = [`${project}/web`, `${project}/web/画面`];
  place.write({ [below[1]]: { folder: true } });
  const cwd = random.pick([project, project, project, ...below]);
  return { shape, main, project, cwd, folders: [...new Set([parent, main, project, ...below])] };
}
