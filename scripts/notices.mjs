import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file)).map((file) => readFileSync(path.join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const credit = author ? ` Its author is ${author.name ?? author}.` : '';
  const terms = texts.join('\n\n') || `The package declares the ${license} licence and ships no text of it.${credit}`;
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${terms}\n`;
}

/** The licence of every package that has code in the bundles that esbuild's `metafiles` describe. */
export function thirdPartyNotices(root, metafiles) {
  const inputs = metafiles.flatMap(({ outputs }) => Object.values(outputs)).flatMap((output) => Object.entries(output.inputs));
  const folders = inputs.flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 && /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)) || []);
  const notices = [...new Set(folders)].map((folder) => noticeOf(path.resolve(root, folder))).sort();
  return ['Memory Lens includes the following software.\n', ...new Set(notices)].join(`\n${'-'.repeat(80)}\n\n`);
}
