import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import type { Config } from '../config';
import { linksOf } from '../document/inline';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import { linkedPath, retargetEdit } from '../edits/relink';
import { applyEdits } from '../edits/textEdit';
import type { Host } from '../host';
import { clip } from '../organize/clauses';
import { editableIndexPath } from '../organize/indexPath';
import { addNote } from '../organize/newNote';
import { oneLine } from '../organize/noteText';
import { labelledValuesIn } from '../secrets/inStore';
import { linkGraphOf } from '../store/references';
import { readStore } from '../store/snapshot';
import type { AgentId, Store } from '../store/store';
import { deliver } from './deliver';
import { shortName } from './destination';
import { parseFragment } from './listShape';
import { Loading } from './loading';
import { refuseEmpty, refuseSecrets, typedText } from './ruleInput';
import { statesRule, unqualified } from './sameRule';
import type { PromoteTarget } from './target';

/** A typed rule and where it goes. */
export interface AddRuleRequest {
  readonly text: string;
  readonly target: PromoteTarget;
  /** Only the user's own files and absolute paths do without one. */
  readonly project?: string | undefined;
  readonly heading?: string | undefined;
  /** Whose file `auto` and `skill` mean. By default Claude Code's. */
  readonly agent?: AgentId | undefined;
}

/** A typed memory, which becomes an indexed note. */
export interface AddMemoryRequest {
  readonly text: string;
  readonly store: Store;
  readonly title?: string | undefined;
  readonly type?: string | undefined;
}

const MAX_TITLE_LENGTH = 50;
const MAX_DESCRIPTION_LENGTH = 200;

/** Typed links count from the project's root. */
function linkedFrom(host: Host, text: string, project: string | undefined, path: string): string {
  const document = parseFragment(text);
  const edits = linksOf(document).flatMap((link) => {
    const linked = project === undefined ? undefined : linkedPath(host, project, link);
    return linked === undefined ? [] : [retargetEdit(host, link, path, linked)];
  });
  return applyEdits(document.text, edits).slice(1);
}

/** The values that the project's memory labels as secrets. */
function secretsKnownIn(loading: Loading, project: string): string[] {
  const [{ host }, { memoryDir }] = [loading, loading.context('claude', project)];
  const store = memoryDir === undefined ? undefined : agents.claude.recognizeStore(host, memoryDir);
  return store ? labelledValuesIn([readStore(host, store)]) : [];
}

export function planAddRule(host: Host, config: Config, { text, target, project, heading, agent = 'claude' }: AddRuleRequest): Plan {
  const typed = typedText(text);
  refuseEmpty([typed]);
  const loading = new Loading(host);
  refuseSecrets([typed, heading], project === undefined ? [] : secretsKnownIn(loading, project));
  const partsFor = (path: string): string[] => [linkedFrom(host, typed, project, path)];
  const cargo = { partsFor, heading, defaultHeading: config['promote.heading'], description: undefined };
  const { draft, paths, notices, cautions } = deliver(loading, cargo, target, { project, agent });
  return draft.finish(l10n.t('Add a rule to {0}', paths.map((path) => shortName(host, path, project)).join(', ')), { notices, cautions });
}

/** How many lines of the index lie past its cut. */
function lostLineCount(draft: Draft, store: Store): number {
  const index = draft.document(editableIndexPath(draft.host, store));
  const { cut } = agents[store.agent].budgetOf(store, index);
  return cut ? index.lines.filter((line) => line.kind !== 'blank' && line.end > cut.start).length : 0;
}

/** The plan, and the path of the note that says it. Where a listed note already does, the plan changes nothing. */
export function planAddMemory(host: Host, { text, store, title, type = 'project' }: AddMemoryRequest): { plan: Plan; path: string } {
  const body = typedText(text);
  refuseEmpty([body]);
  const snapshot = readStore(host, store);
  refuseSecrets([body, title], labelledValuesIn([snapshot]));
  const draft = new Draft(host);
  const holder = snapshot.files.find((file) =>
    file.role === 'note' && linkGraphOf(snapshot).isReachable(file) && statesRule(file.document, body, unqualified()));
  const sentence = oneLine(body);
  const path = holder?.path ?? addNote(draft, store, {
    title: title ?? (clip(sentence, MAX_TITLE_LENGTH).replace(/[.。…]$/, '') || type), description: clip(sentence, MAX_DESCRIPTION_LENGTH), type, body,
  });
  const isCrowded = lostLineCount(draft, store) > lostLineCount(new Draft(host), store);
  const plan = draft.finish(l10n.t('Create the note {0}', host.path.basename(path)), {
    notices: holder ? [l10n.t('{0} already says this, so it is not added again.', holder.relativePath)] : [],
    cautions: isCrowded ? [l10n.t('The index is full, so with this entry another line does not load. Shorten the index.')] : [],
  });
  return { plan, path };
}
