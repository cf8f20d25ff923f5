import * as l10n from '@vscode/l10n';
import { problemsIn, readGlobalSettings, userSettingsPath } from '../agents/claudeCode/settings';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { displayPath } from '../paths';
import { joinSentences } from '../text/joinSentences';
import { encodeText } from '../text/textFile';
import { turnsHooksOff, withHook, withoutHook } from './settingsEdits';

/** Claude Code hands the command to a POSIX shell, which on Windows is Git Bash. A bare `node` outlives an upgrade of Node. */
function commandFor(host: Host, script: string): string {
  return `node '${script.replaceAll(host.path.sep, '/').replaceAll('\'', '\'\\\'\'')}'`;
}

function draftSettings(host: Host, change: (text: string, shownPath: string) => string): Draft {
  const draft = new Draft(host);
  const path = userSettingsPath(host);
  const { text, hasBom } = draft.document(path);
  const changed = change(text, displayPath(host, path));
  if (changed !== text) draft.write(path, encodeText({ text: changed, hasBom }));
  return draft;
}

/** Registers `script` in the user's Claude Code settings. */
export function planAddHook(host: Host, script: string): Plan {
  const draft = draftSettings(host, (text, shownPath) => withHook(text, shownPath, commandFor(host, script)));
  const isOff = turnsHooksOff(draft.document(userSettingsPath(host)).text);
  const ignored = problemsIn(readGlobalSettings(draft.preview()).filter(({ scope }) => scope === 'user'));
  return draft.finish(l10n.t('Install the Claude Code hook'), {
    notices: [l10n.t('The hook runs from {0}, in Claude Code sessions that start after it is installed.', displayPath(host, script))],
    cautions: [
      ...isOff ? [l10n.t('"disableAllHooks" is on in these settings, so the hook will not run until you turn that off.')] : [],
      ...ignored.map(({ message }) => joinSentences(message, l10n.t('The hook will not run until then.'))),
    ],
  });
}

/** The script stays where it is: running sessions still call it, and so would the settings after an undo. */
export function planHookUninstall(host: Host): Plan {
  return draftSettings(host, withoutHook).finish(l10n.t('Remove the Claude Code hook'));
}
