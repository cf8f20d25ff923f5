import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, transform } from 'esbuild';

const FOLDER = 'chunks';

/** The editor's `require` is slow, so the chunks that the entry needs at once are in its own file. */
const loaderOf = (entry, inlined) => `const factories = {${inlined.join(',\n')}};
const loaded = {};
function load(name) {
  if (!/^\\.\\/[\\w-]+\\.chunk$/.test(name)) return require(name);
  if (!loaded[name]) {
    const chunk = {};
    (factories[name] ?? require('./${FOLDER}/' + name + '.js'))(chunk, load);
    // Plain values are quicker to reach than getters.
    loaded[name] = { __esModule: true, ...chunk.exports };
  }
  return loaded[name];
}
module.exports = load(${JSON.stringify(entry)});
`;

/** A module that the source loads with `require` becomes a chunk too, in place of being bundled with its importer. */
const requiredChunks = (required) => ({
  name: 'required-chunks',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\// }, ({ kind, path: written, resolveDir }) => {
      const name = kind === 'require-call' && Object.keys(required).find((key) => path.resolve(bundler.initialOptions.absWorkingDir, required[key]) === path.resolve(resolveDir, written));
      return name ? { path: `./${name}.chunk`, external: true } : undefined;
    });
  },
});

/**
 * Writes `name`.js with only the code that its entry imports directly. What it imports with `import()`, and the `required`
 * modules, are parsed when first asked for. esbuild splits only ES modules, so each chunk is turned into CommonJS afterwards.
 */
export async function splitBundle(options, { name, entryPoint, required, outdir }) {
  const { outputFiles, metafile } = await build({
    ...options, outdir, entryPoints: { [name]: entryPoint, ...required }, plugins: [requiredChunks(required), ...options.plugins],
    format: 'esm', splitting: true, supported: {}, outExtension: { '.js': '.chunk' }, write: false, metafile: true,
  });
  const nameOf = (file) => `./${path.basename(file)}`;
  const importsOf = new Map(Object.entries(metafile.outputs).map(([file, { imports }]) => [nameOf(file), imports]));
  const atOnce = new Set([`./${name}.chunk`]);
  for (const chunk of atOnce) {
    for (const { path: file, kind, external } of importsOf.get(chunk)) if (kind === 'import-statement' && !external) atOnce.add(nameOf(file));
  }

  rmSync(path.join(outdir, FOLDER), { recursive: true, force: true });
  mkdirSync(path.join(outdir, FOLDER), { recursive: true });
  const { format, platform, target, supported, minify } = options;
  const inlined = [];
  for (const { path: file, text } of outputFiles) {
    const { code } = await transform(text, { format, platform, target, supported, minify });
    // The brackets tell the engine to compile the function as it reads it, and not to read it twice.
    const factory = `(function (module, require) {${code}})`;
    if (atOnce.has(nameOf(file))) inlined.push(`${JSON.stringify(nameOf(file))}: ${factory}`);
    else writeFileSync(path.join(outdir, FOLDER, `${path.basename(file)}.js`), `module.exports = ${factory};\n`);
  }
  writeFileSync(path.join(outdir, `${name}.js`), loaderOf(`./${name}.chunk`, inlined));
  return metafile;
}
