import * as l10n from '@vscode/l10n';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import type { Problem } from '../lint';
import { groupBy } from '../organize/blocks';
import { displayPath } from '../paths';
import { Refusal } from '../refusal';

/** The first quick fix of each finding, as one plan. Their edits may be the same, but must not overlap otherwise. */
export function combineFixes(host: Host, title: string, problems: readonly Problem[]): Plan {
  const draft = new Draft(host);
  const fixes = problems.flatMap(({ path, file, fixes: offered }) => offered?.().slice(0, 1).map((fix) => ({ path, file, fix })) ?? []);
  // Edits hold offsets into the text that was checked, so they go before the plans, which may edit the index too.
  for (const [path, inFile] of groupBy(fixes, (fix) => fix.path)) {
    if (inFile.some(({ file }) => file?.document.text !== draft.document(path).text)) {
      throw new Refusal(l10n.t('{0} has changed since the report was made. Refresh the report.', displayPath(host, path)));
    }
    const edits = [...new Map(inFile.flatMap(({ fix }) => ('edits' in fix ? fix.edits : [])).map((edit) => [`${edit.start} ${edit.end}`, edit])).values()];
    if (edits.length > 0) draft.edit(path, edits, { modified: 'keep' });
  }
  const plans: Plan[] = [];
  for (const { fix } of fixes) {
    if (!('plan' in fix)) continue;
    const plan = fix.plan(draft.preview());
    for (const { path, after, modifiedMs, needs } of plan.changes) draft.write(path, after, { modified: modifiedMs, needs });
    plans.push(plan);
  }
  // A finding may rest on other text, as a password's copy does on its label. Were only that fixed, nothing would show the finding again.
  for (const { path, related = [] } of problems) {
    for (const { file } of related) if (fixes.some((fix) => fix.path === file.path)) draft.write(file.path, draft.bytes(file.path), { needs: [path] });
  }
  const gathered = (part: 'notices' | 'cautions' | 'backUp'): string[] => [...new Set(plans.flatMap((plan) => plan[part]))];
  return draft.finish(title, { notices: gathered('notices'), cautions: gathered('cautions'), backUp: gathered('backUp') });
}
