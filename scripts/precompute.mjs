import { importSource } from './importSource.mjs';

/** An esbuild plugin that runs each `*.precomputed.ts` during the build, and bundles the values that it exports in place of its code. */
export function precompute(options) {
  const modules = new Map();

  async function evaluate(path) {
    const values = await importSource(options, path);
    return { contents: Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n') };
  }

  return {
    name: 'precompute',
    setup(bundler) {
      bundler.onLoad({ filter: /\.precomputed\.ts$/ }, ({ path }) => {
        if (!modules.has(path)) modules.set(path, evaluate(path));
        return modules.get(path);
      });
    },
  };
}
