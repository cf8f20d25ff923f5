import * as l10n from '@vscode/l10n';
import picomatch from 'picomatch';
import { Draft } from '../../edits/draft';
import type { Plan } from '../../edits/plan';
import { insertAt } from '../../edits/textEdit';
import type { Host } from '../../host';
import { readText } from '../../text/textFile';
import { firstLineOf } from '../places';
import type { Rule } from '../rule';

const LOCAL_FILE = 'CLAUDE.local.md';

function namesLocalFile(pattern: string): boolean {
  return /^[\w.]{0,20}(?:\*[\w.]{0,20}){0,3}$/.test(pattern) && pattern.includes('.') && picomatch.isMatch(LOCAL_FILE, pattern);
}

function isListedIn(host: Host, ignoreFile: string): boolean {
  const file = readText(host, ignoreFile);
  return 'text' in file && file.text.split(/[\r\n]/).some((line) => namesLocalFile(line.trimEnd().replace(/^(?:\*\*)?\//, '')));
}

function planIgnore(host: Host, ignoreFile: string, title: string): Plan {
  const draft = new Draft(host);
  const { text } = draft.document(ignoreFile);
  draft.edit(ignoreFile, [insertAt(text.length, `${text === '' || /[\r\n]$/.test(text) ? '' : '\n'}${LOCAL_FILE}\n`)]);
  return draft.finish(title, { notices: [l10n.t('If the file was already committed, also run: git rm --cached {0}', LOCAL_FILE)] });
}

export const localFileTracked: Rule = {
  id: 'local-file-tracked',
  checkProject({ host, files }, report) {
    for (const file of files) {
      if (host.path.basename(file.path) !== LOCAL_FILE || host.isIgnoredByGit(file.path) !== false) continue;
      const ignoreFile = host.path.join(host.path.dirname(file.path), '.gitignore');
      // Git does not follow a .gitignore that is a link.
      const isLink = host.readLink(ignoreFile) !== undefined;
      const isTracked = !isLink && isListedIn(host, ignoreFile);
      const title = l10n.t('Add {0} to .gitignore', LOCAL_FILE);
      report(file, {
        span: firstLineOf(file.document),
        message: isTracked
          ? l10n.t('This file is for you alone, but git tracks it despite .gitignore. Run: git rm --cached {0}', LOCAL_FILE)
          : l10n.t('This file is for you alone, but git does not ignore it. Add it to .gitignore, so that it is not committed.'),
        fixes: () => (isTracked || isLink ? [] : [{ title, plan: (current) => planIgnore(current, ignoreFile, title) }]),
      });
    }
  },
};
