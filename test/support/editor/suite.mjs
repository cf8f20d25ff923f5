import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { NODE_BUNDLE } from '../../../esbuild.mjs';
import { ROOT } from './programs.mjs';

/** A CommonJS bundle has no `import.meta`, so each test file is given its own address. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.mjs$/ }, ({ path: file }) => (
      { contents: readFileSync(file, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file).href)) }));
  },
};

/** Writes the module that VS Code runs as its `extensionTestsPath`. Mocha's report goes to `reportFile`. */
export async function bundleSuite({ files, grep, reportFile, outfile }) {
  const contents = `
    import { runSuite } from './runSuite.mjs';
    export const run = () => runSuite(${JSON.stringify({ grep, reportFile, mochaPath: createRequire(path.join(ROOT, 'package.json')).resolve('mocha') })}, () => {
      ${files.map((file) => `require(${JSON.stringify(file)});`).join('\n')}
    });`;
  const stdin = { contents, resolveDir: path.join(ROOT, 'test', 'support', 'editor') };
  await build({ ...NODE_BUNDLE, stdin, outfile, sourcemap: 'inline', plugins: [keepModuleUrls] });
}
