import * as l10n from '@vscode/l10n';
import { isProse } from '../../document/document';
import { exactly } from '../../text/quantities';
import { visiblePartOf } from '../places';
import type { Rule } from '../rule';

export const longIndexEntry: Rule = {
  id: 'long-index-entry',
  roles: ['index'],
  checkFile({ document }, { config }) {
    const max = config['index.maxEntryLength'];
    return document.lines.filter((line) => line.text.length > max && isProse(line)).map(visiblePartOf)
      .filter(({ start, end }) => end - start > max)
      .map((span) => ({
        span,
        message: l10n.t('This index line has {0} characters, and every session loads them. Keep it within {1}, and put the detail in a note.',
          exactly(span.end - span.start), exactly(max)),
      }));
  },
};
