import type { Budget } from '../agents/agent';
import { lineAt } from '../document/document';
import type { Problem } from '../lint';
import { indexBudget } from '../organize/headroom';
import { describeLoss, describeOwner, describeProjectTrouble } from '../store/describeStore';
import type { SourceFile, StoreSnapshot } from '../store/store';
import { overlaps } from '../text/span';
import { quoteLine } from './quote';
import type { IndexUse, ReportSource } from './report';

const MAX_LOST_LINES = 10;

/** The used share of whichever limit is nearer. */
export function fullnessOf({ lines, size, isImported }: Budget): number {
  return isImported ? 0 : Math.max(lines ? lines.used / lines.max : 0, size.used / size.max);
}

function cutOf(source: ReportSource, { document, path }: SourceFile, budget: Budget): IndexUse['cut'] {
  const [{ cut }, label] = [budget, describeLoss(document, budget)];
  if (!cut || label === undefined) return undefined;
  const lost = document.lines.filter((line) => line.kind !== 'blank' && overlaps(line, cut));
  return {
    loss: { label, place: { path, line: lineAt(document, cut.start).number } },
    lines: lost.slice(0, MAX_LOST_LINES).map(({ number }) => ({ label: quoteLine(source, document, number), place: { path, line: number } })),
    lineCount: lost.length,
  };
}

/** Undefined for a store with no index or summary. */
export function indexUseOf(source: ReportSource, { store, startFile }: StoreSnapshot, problems: readonly Problem[]): IndexUse | undefined {
  if (!startFile) return undefined;
  const budget = indexBudget(source.config, store, startFile.document);
  return {
    store,
    remarks: [describeOwner(source.host, store), describeProjectTrouble(store) ?? []].flat().filter((remark) => remark !== store.name),
    place: { path: startFile.path },
    budget,
    isNearLimit: problems.some(({ rule }) => rule === 'near-limit'),
    cut: cutOf(source, startFile, budget),
  };
}
