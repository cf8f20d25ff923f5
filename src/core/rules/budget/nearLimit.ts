import * as l10n from '@vscode/l10n';
import type { Config } from '../../config';
import { exactly } from '../../text/quantities';
import { visiblePartOf } from '../places';
import type { Rule } from '../rule';
import { asStartFile, type StartFile } from './startFile';

/** The settings are for an index. A summary's limit is smaller than their default. */
const SUMMARY_WARNING_SHARE = 0.9;

function describeIndex({ agent, budget: { lines, size } }: StartFile, config: Config): string | undefined {
  const isNearLines = lines !== undefined && lines.used >= config['index.warnLines'];
  const isNearSize = size.used >= config['index.warnUnits'];
  if (isNearLines && (!isNearSize || lines.used / lines.max >= size.used / size.max)) {
    return l10n.t('The index uses {0} of the {1} lines that {2} loads. Shorten it before new entries are lost.', lines.used, lines.max, agent.name);
  }
  if (!isNearSize) return undefined;
  const [used, max] = [exactly(size.used), exactly(size.max)];
  return size.unit === 'bytes'
    ? l10n.t('The index uses {0} of the documented {1} bytes. Shorten it before new entries are lost.', used, max)
    : l10n.t('The index uses {0} of the {1} characters that {2} loads. Shorten it before new entries are lost.', used, max, agent.name);
}

function describeSummary({ agent, budget: { size } }: StartFile): string | undefined {
  if (size.used < size.max * SUMMARY_WARNING_SHARE) return undefined;
  return l10n.t('The summary uses {0} of the {1} bytes that {2} loads, and past that its middle is dropped. Promote any rule that must always load.',
    exactly(size.used), exactly(size.max), agent.name);
}

export const nearLimit: Rule = {
  id: 'near-limit',
  roles: ['index', 'summary'],
  checkFile(file, { config }) {
    const start = asStartFile(file, config);
    if (!start || start.budget.cut || start.budget.isImported) return [];
    const message = file.role === 'index' ? describeIndex(start, config) : describeSummary(start);
    const last = file.document.lines.findLast(({ kind }) => kind !== 'blank');
    return message && last ? [{ span: visiblePartOf(last), message, ...file.role === 'summary' && { atMost: 'info' as const } }] : [];
  },
};
