import * as l10n from '@vscode/l10n';

/** Windows has no locale variables. Elsewhere they are read directly, because `Intl` is slow to start. */
function localeOf(env: NodeJS.ProcessEnv): string {
  const named = env.MEMORY_LENS_LANG || env.LC_ALL || env.LC_MESSAGES || env.LANG;
  return named || (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : 'en');
}

export async function speakUsersLanguage(): Promise<void> {
  if (/^ja(?:$|[-_.])/i.test(localeOf(process.env))) l10n.config({ contents: (await import('../../l10n/bundle.l10n.ja.json')).default });
}
