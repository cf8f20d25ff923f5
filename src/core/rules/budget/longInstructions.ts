import * as l10n from '@vscode/l10n';
import { exactly } from '../../text/quantities';
import { visiblePartOf } from '../places';
import type { Rule } from '../rule';

/** The documentation's advice, not a limit: Claude Code 2.1.358 loads all of a file up to 4 MiB. */
const ADVISED_LINES = 200;

export const longInstructions: Rule = {
  id: 'long-instructions',
  roles: ['instructions'],
  checkFile({ path, document }, { host }) {
    if (document.lines.length <= ADVISED_LINES || host.path.basename(path) !== 'CLAUDE.md') return [];
    const sent = document.lines.filter(({ kind }) => kind !== 'frontmatter' && kind !== 'comment');
    const counted = sent.slice(sent.findIndex(({ kind }) => kind !== 'blank'), sent.findLastIndex(({ kind }) => kind !== 'blank') + 1);
    const firstPast = counted.slice(ADVISED_LINES).find(({ kind }) => kind !== 'blank');
    if (!firstPast) return [];
    const message = l10n.t(
      'All {0} lines of this file load in every session, and the advice is to stay within {1}. Move sections about certain files to .claude/rules/.',
      exactly(counted.length), ADVISED_LINES);
    return [{ span: visiblePartOf(firstPast), message }];
  },
};
