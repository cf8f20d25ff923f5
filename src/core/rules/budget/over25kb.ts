import * as l10n from '@vscode/l10n';
import { lineAt } from '../../document/document';
import { exactly } from '../../text/quantities';
import { visiblePartOf } from '../places';
import type { Rule } from '../rule';
import { asStartFile } from './startFile';

export const over25kb: Rule = {
  id: 'over-25kb',
  roles: ['index'],
  checkFile(file, { config }) {
    const start = asStartFile(file, config);
    const offset = start?.budget.documentedLimitOffset;
    if (!start || offset === undefined) return [];
    const line = visiblePartOf(lineAt(file.document, offset));
    const message = l10n.t(
      'The index passes the documented 25KB (25,000 bytes) here, but {0} {1} still loads this, because it counts {2} characters and not bytes. Nothing needs trimming unless a release changes that.',
      start.agent.name, start.agent.measuredVersion, exactly(start.budget.size.max));
    return [{ span: offset < line.end ? { start: offset, end: line.end } : line, message }];
  },
};
