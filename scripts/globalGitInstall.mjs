import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

/**
 * During `npm install --global GIT-URL`, npm prepares its temporary clone with a second global install, which links the
 * package's place to the clone. It then unpacks through that link and deletes the clone, which leaves a broken command.
 * Once the second install has ended, this puts an empty folder in place of the link. It does nothing at any other time.
 */
export function unlinkTemporaryClone(root) {
  const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: inSecondInstall } = process.env;
  if (!prefix || !name || inSecondInstall || !/[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(root)) return;
  const place = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}
