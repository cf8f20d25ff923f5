import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const entryPoints = {
  extension: 'src/extension.ts',
  cli: 'src/cli/main.ts',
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

await build({
  entryPoints: Object.fromEntries(Object.entries(entryPoints).filter(([, file]) => existsSync(file))),
  outdir: 'dist',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['vscode'],
  // jsonc-parser's "main" is a UMD file that fails once bundled.
  mainFields: ['module', 'main'],
  supported: { 'dynamic-import': false },
  plugins: [separateTokenizer],
  logLevel: 'warning',
});
