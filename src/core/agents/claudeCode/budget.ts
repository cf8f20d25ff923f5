import { memoize } from '../../memoize';
import type { Store } from '../../store/store';
import { byteLength, encodeText, MAX_FILE_BYTES, type TextFile } from '../../text/textFile';
import type { Budget, BudgetOptions } from '../agent';
import { DOCUMENTED_INDEX_BYTES, MAX_INDEX_LINES, MAX_INDEX_UNITS } from './limits';
import { countLines, strippedText, trimmedText, type VisibleText } from './visibleText';

const MAX_BYTES_PER_UNIT = 3;

/** How many units from the start of the text fit in so many bytes of UTF-8. */
function unitsWithin(text: string, bytes: number): number {
  if (text.length * MAX_BYTES_PER_UNIT <= bytes) return text.length;
  return new TextEncoder().encodeInto(text.slice(0, bytes + 1), new Uint8Array(bytes)).read;
}

function endOfLines(text: string, count: number): number {
  let end = -1;
  for (let line = 0; line < count; line++) {
    end = text.indexOf('\n', end + 1);
    if (end < 0) return text.length;
  }
  return end;
}

/** The line that crosses the limit goes whole, unless it is the first. */
function endWithin(text: string, units: number): number {
  const lineEnd = text.lastIndexOf('\n', units);
  const splitsPair = (text.codePointAt(units - 1) ?? 0) > 0xffff;
  return lineEnd >= 0 ? lineEnd : units - Number(splitsPair);
}

/** Cuts an index that has been stripped. */
export function cutIndex(visible: VisibleText, { hardByteLimit = false, isOversized = false } = {}): Budget {
  const { text, sourceOffset } = visible;
  const documentedUnits = unitsWithin(text, DOCUMENTED_INDEX_BYTES);
  const maxUnits = hardByteLimit ? documentedUnits : MAX_INDEX_UNITS;
  const linesEnd = endOfLines(text, MAX_INDEX_LINES);
  const limit = isOversized ? 'file-size' : linesEnd > maxUnits ? 'size' : 'lines';
  const end = isOversized ? 0 : limit === 'size' ? endWithin(text, maxUnits) : linesEnd;
  const firstLost = text.length - text.slice(end).trimStart().length;
  return {
    lines: { used: countLines(text), max: MAX_INDEX_LINES },
    size: hardByteLimit
      ? { used: byteLength(text), max: DOCUMENTED_INDEX_BYTES, unit: 'bytes' }
      : { used: text.length, max: MAX_INDEX_UNITS, unit: 'units' },
    cut: firstLost < text.length ? { start: sourceOffset(firstLost), end: sourceOffset(text.length - 1) + 1, limit } : undefined,
    documentedLimitOffset: documentedUnits < end ? sourceOffset(documentedUnits) : undefined,
    loadedText: text.slice(0, end),
  };
}

function measure(file: TextFile, isSubagent: boolean, hardByteLimit: boolean): Budget {
  if (isSubagent) return cutIndex(trimmedText(file), { hardByteLimit });
  const isOversized = (file.text.length + 1) * MAX_BYTES_PER_UNIT > MAX_FILE_BYTES && encodeText(file).length > MAX_FILE_BYTES;
  return cutIndex(strippedText(file), { hardByteLimit, isOversized });
}

/** Several rules and the status bar ask about the same text after each keystroke. */
const budgetsOf = memoize((file: TextFile) => {
  const budgets: Budget[] = [];
  return (isSubagent: boolean, hardByteLimit: boolean): Budget =>
    (budgets[2 * Number(isSubagent) + Number(hardByteLimit)] ??= measure(file, isSubagent, hardByteLimit));
});

export function budgetOf(store: Store, index: TextFile, options?: BudgetOptions): Budget {
  const budget = budgetsOf(index)(store.kind === 'subagent', options?.hardByteLimit ?? false);
  if (store.indexImportedBy === undefined || budget.cut?.limit === 'file-size') return budget;
  return { ...budget, cut: undefined, documentedLimitOffset: undefined, loadedText: strippedText(index).text, isImported: true };
}
