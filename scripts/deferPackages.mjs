import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Large packages that most runs never call, with the functions that the source imports from each. None means that it uses `require`. */
const DEFERRED = {
  '@secretlint/secretlint-rule-preset-recommend': [],
  'gray-matter': ['default'],
  'jsonc-parser': ['parse', 'parseTree', 'visit'],
  'picomatch': ['default'],
  'remark-parse': ['default'],
  'smol-toml': ['parse'],
  'string-width': ['default'],
  'unified': ['unified'],
};

/** secretlint imports node-forge, three quarters of its size, for a rule on binary key files that is never run. */
const withoutLazyChunks = {
  name: 'without-lazy-chunks',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, importer }) =>
      (kind === 'dynamic-import' && importer.includes('secretlint') ? { path, external: true } : undefined));
  },
};

/** Each of these two gives an expression that loads the code. */
function embed(code) {
  return `(module => (Function('module', 'require', ${JSON.stringify(code)})(module, require), module.exports))({})`;
}

function writeBeside(outdir, name, code) {
  const file = `${name.split('/').at(-1)}.js`;
  mkdirSync(join(outdir, 'packages'), { recursive: true });
  writeFileSync(join(outdir, 'packages', file), code);
  return `require('./packages/${file}')`;
}

function stubFor(evaluate, functions) {
  if (functions.length === 0) return `module.exports = ${evaluate};`;
  const wrappers = functions.map((name, index) => `
    function call${index}(...args) { return Reflect.apply(load().${name}, this, args); }
    export { call${index} as ${name} };`);
  return `let loaded; const load = () => loaded ??= ${evaluate};${wrappers.join('')}`;
}

/**
 * An esbuild plugin that has those packages compiled at their first call. Parsing them at every start would take half of the
 * hook's time. They become files below `outdir`, or without one are embedded as text. `onBundled` is given each one's metafile.
 */
export function deferPackages(options, onBundled, outdir) {
  async function bundlePackage(name) {
    const contents = `export ${DEFERRED[name].length > 0 ? `{ ${DEFERRED[name].join(', ')} }` : '*'} from '${name}';`;
    const stdin = { contents, resolveDir: options.absWorkingDir };
    const { outputFiles, metafile } = await build({ ...options, stdin, write: false, plugins: [withoutLazyChunks] });
    onBundled(metafile);
    // gray-matter's YAML parser looks for esprima on disk, to read JavaScript functions, which its safe mode refuses anyway.
    const code = outputFiles[0].text.replace(/\w+\("esprima"\)/, 'undefined');
    return { contents: stubFor(outdir ? writeBeside(outdir, name, code) : embed(code), DEFERRED[name]) };
  }

  return {
    name: 'defer-packages',
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^(${Object.keys(DEFERRED).join('|')})$`) }, ({ path }) => ({ path, namespace: 'deferred' }));
      bundler.onResolve({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ path, external: true }));
      bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => bundlePackage(path));
    },
  };
}
