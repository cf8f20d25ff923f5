import * as l10n from '@vscode/l10n';
import { describeUnreadable, hasTooManyLines, readText } from '../../text/textFile';
import { fileAt, NO_SPAN } from '../places';
import type { Finding, Rule } from '../rule';

function notChecked(cause: string): Finding {
  return { span: NO_SPAN, message: l10n.t('This was not checked. {0}', cause) };
}

export const unreadable: Rule = {
  id: 'unreadable',

  *checkStore({ snapshot }, report) {
    for (const entry of snapshot.unreadable) {
      report(entry.path, notChecked(describeUnreadable(entry)));
      yield;
    }
  },

  checkProject({ host, contexts, files }, report) {
    // An import that cannot be read is underlined where it is written, and the store reports its own files.
    const expected = new Set(contexts.flatMap(({ files: loaded, onDemand, skipped }) => [
      ...[...loaded, ...onDemand].filter(({ role }) => role === 'instructions'),
      ...skipped.filter(({ cause, span, isMemory }) => cause === 'unreadable' && !span && !isMemory),
    ]).map(({ path }) => path));
    for (const path of expected) {
      const file = fileAt(host, files, path)?.document ?? readText(host, path);
      if ('failure' in file) report(path, notChecked(describeUnreadable(file)));
      else if (hasTooManyLines(file.text)) report(path, notChecked(describeUnreadable({ failure: 'too-many-lines' })));
    }
  },
};
