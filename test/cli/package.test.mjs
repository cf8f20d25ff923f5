import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeSampleHome } from '../support/sampleHome.mjs';
import { scratch } from '../support/scratch.mjs';

const fromRoot = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

describe('the npm package', function () {
  this.timeout(180_000);
  const place = scratch({ 'user/package.json': '{}' });
  // npm passes its own settings to scripts in npm_* variables, and they name this repository.
  const env = Object.fromEntries(Object.entries(place.env).filter(([name]) => !/^npm_/i.test(name)));
  const run = (command, folder = 'user') => execSync(command, { cwd: place.at(folder), env, encoding: 'utf8', stdio: 'pipe' });
  const memoryLens = (args) => JSON.parse(run(`npm exec --offline --no -- memory-lens ${args} --json`));
  let packed;

  before(() => {
    for (const name of ['package.json', '.npmignore', '.gitignore', 'LICENSE', 'dist', 'src', 'media']) {
      cpSync(fromRoot(name), place.at('source', name), { recursive: true });
    }
    // dist/ is already built, and some releases of npm run `prepare` even when told to ignore scripts.
    run('npm pkg delete scripts.prepare', 'source');
    [packed] = JSON.parse(run('npm pack --json', 'source'));
    run(`npm install --offline --no-audit --no-fund ../source/${packed.filename}`);
  });

  it('holds the command with its licences, and no source', () => {
    assert.deepEqual([...new Set(packed.files.map(({ path }) => path.replace(/(?<=^dist\/packages\/).+/, '*')))].sort(), [
      'LICENSE', 'dist/THIRD-PARTY-NOTICES.txt', 'dist/cli.js', 'dist/commands.js', 'dist/commands.js.cache', 'dist/hook.js', 'dist/hookChecks.js',
      'dist/packages/*', 'dist/tokenizer.js', 'package.json',
    ]);
    assert.match(readFileSync(place.at('user/node_modules/memory-lens/dist/THIRD-PARTY-NOTICES.txt'), 'utf8'), /^commander \d[^]*?Permission/m);
  });

  it('starts from its compiled code under the Node that built it, and from its source under any other', () => {
    const bundle = place.at('user/node_modules/memory-lens/dist/commands.js');
    const readsSource = () => run('npm exec --offline --no -- memory-lens --help').includes('SHOW this help');
    writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('"show this help"', '"SHOW this help"'));
    assert.equal(readsSource(), false);
    writeFileSync(`${bundle}.cache`, readFileSync(`${bundle}.cache`, 'latin1').replace(process.version, 'v0.0.0'), 'latin1');
    assert.equal(readsSource(), true);
    rmSync(`${bundle}.cache`);
    assert.equal(readsSource(), true);
  });

  it('runs where it is installed, with its token table and its hook script', () => {
    const { projects, stores } = writeSampleHome(place.home);
    const listed = memoryLens('list').stores;
    assert.equal(listed.find(({ path }) => path === stores.archive).project, projects.archive);
    const index = memoryLens(`context "${projects.shop}" --agent claude`).files.at(-1);
    assert.deepEqual([index.truncated, index.lastLoadedLine, index.tokens > 1000], [true, 200, true]);
    assert.equal(memoryLens('hook install --write').written, true);
  });
});
