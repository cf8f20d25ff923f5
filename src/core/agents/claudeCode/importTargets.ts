import type { Host } from '../../host';
import { isFolder } from '../../paths';

/** Claude Code imports files with these extensions, or with none. */
const TEXT_EXTENSIONS = new Set(`md txt text json yaml yml toml xml csv html htm css scss sass less js ts tsx jsx mjs cjs mts cts py pyi pyw
  rb erb rake go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift sh bash zsh fish ps1 bat cmd env ini cfg conf config properties sql
  graphql gql proto vue svelte astro ejs hbs pug jade php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm ml mli f f90 f95 for
  cmake make makefile gradle sbt rst adoc asciidoc org tex latex lock log diff patch`.split(/\s+/));

export function hasTextExtension(host: Host, path: string): boolean {
  const extension = host.path.extname(path).slice(1).toLowerCase();
  return extension === '' || TEXT_EXTENSIONS.has(extension);
}

/** Tells a path that leads nowhere from a package, a handle, a decorator or a bundler's alias, which were never meant as imports. */
export function isMeantAsFile(host: Host, folder: string, target: string): boolean {
  if (/[*{}<>$]|\.\.\./.test(target)) return false;
  if (/^(?:\.{1,2}|~)\//.test(target) || /\.(?:md[cx]?|txt)(?![\w/.-])/i.test(target)) return true;
  const [first = '', ...rest] = target.split('/');
  if (rest.length === 0) return /\.(?:json|ya?ml|toml)$/.test(target);
  return first !== '' && host.path.extname(target) !== '' && hasTextExtension(host, target) && isFolder(host, host.path.join(folder, first));
}
