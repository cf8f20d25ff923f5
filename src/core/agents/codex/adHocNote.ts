import * as l10n from '@vscode/l10n';
import { Draft } from '../../edits/draft';
import type { Plan } from '../../edits/plan';
import type { Host } from '../../host';
import { Refusal } from '../../refusal';
import { findSecrets, redactSecrets } from '../../secrets/findSecrets';
import type { Store } from '../../store/store';

const MAX_SLUG_WORDS = 6;
/** Leaves room for a number, within the 80 characters that Codex's own tool allows. */
const MAX_SLUG_LENGTH = 72;

/** What the person wants Codex to do about a passage of its memory. */
export interface AdHocRequest {
  readonly action: 'correct' | 'forget';
  readonly quoted: string;
  readonly correction?: string;
  /** The values that the rest of the passage's file shows to be secrets. */
  readonly secrets?: readonly string[];
}

/** Codex rebuilds its memory from a database, so a note for its next consolidation is the only change that lasts. */
export function planAdHocNote(host: Host, store: Store, { action, quoted, correction = '', secrets }: AdHocRequest): Plan {
  if (store.agent !== 'codex') throw new Refusal(l10n.t('Only Codex takes such requests. Edit the note itself instead.'));
  if (quoted.trim() === '') throw new Refusal(l10n.t('Select the text that Codex should correct or forget.'));
  if (action === 'correct' && correction.trim() === '') throw new Refusal(l10n.t('Say what Codex should remember instead.'));
  if (action === 'correct' && findSecrets(correction, secrets).length > 0) {
    throw new Refusal(l10n.t('The correction holds a secret, and Codex never deletes these notes. Reword it without the secret.'));
  }
  const passage = redactSecrets(quoted, secrets);
  const draft = new Draft(host);
  draft.edit(unusedPath(host, store, slugOf(action, passage)), [{ start: 0, end: 0, text: noteText(action, passage, correction) }]);
  const notices = [
    l10n.t("This takes effect only after Codex's next consolidation, which runs in a new session and at most about every six hours."),
    l10n.t('Codex keeps the note, so the quoted text stays on disk.'),
    ...(passage === quoted ? [] : [l10n.t('A secret was left out of the note. It is still in the memory, so revoke it.')]),
  ];
  return draft.finish(action === 'forget' ? l10n.t('Ask Codex to forget this') : l10n.t('Ask Codex to correct this'), { notices });
}

/** The note is for Codex's consolidation prompt, which is English whatever the interface's language. */
function noteText(action: AdHocRequest['action'], passage: string, correction: string): string {
  const quote = passage.trim().split(/\r\n|\n|\r/).map((line) => `> ${line}`.trimEnd()).join('\n');
  const paragraphs = action === 'forget'
    ? ['Forget: the user asks you to remove this from memory, wherever it appears.', quote]
    : ['Update: the user says that this memory is wrong or out of date.', quote, 'Remember this instead:', correction.trim()];
  return `${paragraphs.join('\n\n')}\n`;
}

function slugOf(action: string, passage: string): string {
  const words = passage.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [action, ...words.slice(0, MAX_SLUG_WORDS)].join('-').slice(0, MAX_SLUG_LENGTH).replace(/-$/, '');
}

/** Named as Codex's own tool names them: `YYYY-MM-DDTHH-MM-SS-<slug>.md`. */
function unusedPath(host: Host, store: Store, slug: string): string {
  const time = new Date(host.now()).toISOString().slice(0, 'YYYY-MM-DDTHH:MM:SS'.length).replaceAll(':', '-');
  for (let copy = 1; ; copy++) {
    const path = host.path.join(store.path, 'extensions', 'ad_hoc', 'notes', `${time}-${slug}${copy > 1 ? `-${copy}` : ''}.md`);
    if (!host.stat(path) && host.readLink(path) === undefined) return path;
  }
}
