import type { Host } from '../host';
import { ancestorsOf } from '../paths';

const INSTRUCTION_FILE = /^(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?)\.md$/;

/** The folder that an instruction file speaks for, going by its path alone. Undefined for any other file. */
export function instructionFolderOf(host: Host, path: string): string | undefined {
  const folder = host.path.dirname(path);
  const isSettingsFolder = (candidate: string): boolean => host.path.basename(candidate) === '.claude';
  if (INSTRUCTION_FILE.test(host.path.basename(path))) return isSettingsFolder(folder) ? host.path.dirname(folder) : folder;
  const rules = ancestorsOf(host, folder).find((above) => host.path.basename(above) === 'rules' && isSettingsFolder(host.path.dirname(above)));
  return rules !== undefined && path.endsWith('.md') ? host.path.dirname(host.path.dirname(rules)) : undefined;
}
