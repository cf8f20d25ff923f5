import { chmodSync, existsSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureDependencies, ROOT } from './scripts/dependencies.mjs';
import { unlinkTemporaryClone } from './scripts/globalGitInstall.mjs';
import { thirdPartyNotices } from './scripts/notices.mjs';

// `npm install --global` from a git URL runs this in a clone that it has given no dependencies.
if (!existsSync(path.join(ROOT, 'node_modules', 'esbuild'))) ensureDependencies();
const { build } = await import('esbuild');
const { writeCodeCache } = await import('./scripts/codeCache.mjs');
const { deferPackages } = await import('./scripts/deferPackages.mjs');
const { precompute } = await import('./scripts/precompute.mjs');
const { splitBundle } = await import('./scripts/splitBundle.mjs');

const ENTRY_POINTS = {
  extension: 'src/extension.ts',
  cli: 'src/cli/main.ts',
  hook: 'src/hook/main.ts',
  hookChecks: 'src/node/hookFeedback.ts',
  tokenizer: 'src/node/tokenizer.ts',
};

/** The token table is 2 MB, so it is a bundle of its own, loaded only when tokens are counted. */
const separateTokenizer = {
  name: 'separate-tokenizer',
  setup(bundler) {
    bundler.onResolve({ filter: /\/tokenizer$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './tokenizer.js', external: true } : undefined);
  },
};

/** Otherwise every module that imports the editor's API copies its hundreds of members, during activation. */
const shareEditorApi = {
  name: 'share-editor-api',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/, namespace: 'file' }, ({ path: name }) => ({ path: name, namespace: 'shared' }));
    bundler.onLoad({ filter: /./, namespace: 'shared' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

export const NODE_BUNDLE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['vscode'],
  // jsonc-parser's "main" is a UMD file that fails once bundled.
  mainFields: ['module', 'main'],
  // The Node build differs only in reading translations from files, for which it loads fs/promises at every start.
  alias: { '@vscode/l10n': '@vscode/l10n/dist/browser.js' },
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
};

/** cli.js only starts commands.js, from code that was compiled here. */
async function writeLauncher(options, outdir) {
  await build({ ...options, entryPoints: { cli: 'src/cli/launch.ts' }, outdir, banner: { js: '#!/usr/bin/env node' } });
  chmodSync(path.join(outdir, 'cli.js'), 0o755);
  await writeCodeCache(NODE_BUNDLE, path.join(outdir, 'commands.js'));
}

/** Writes the named bundles into `outdir`, with the licences of the packages in them. */
export async function bundle(outdir, names = Object.keys(ENTRY_POINTS)) {
  const options = { ...NODE_BUNDLE, minify: true, metafile: true };
  const metafiles = [];
  const record = (metafile) => metafiles.push(metafile);
  const precomputed = precompute(NODE_BUNDLE);
  for (const name of names) {
    // The hook is copied elsewhere without other files.
    const plugins = [precomputed, separateTokenizer, shareEditorApi, deferPackages(options, record, name === 'hookChecks' ? undefined : outdir)];
    const entryPoint = ENTRY_POINTS[name];
    record(name === 'extension'
      ? await splitBundle({ ...options, plugins }, { name, entryPoint, required: { rules: './src/core/rules' }, outdir })
      : (await build({ ...options, entryPoints: { [name === 'cli' ? 'commands' : name]: entryPoint }, outdir, plugins })).metafile);
  }
  if (names.includes('cli')) await writeLauncher(options, outdir);
  writeFileSync(path.join(outdir, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(ROOT, metafiles));
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await bundle(path.join(ROOT, 'dist'));
  unlinkTemporaryClone(ROOT);
}
