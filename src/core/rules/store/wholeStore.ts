import type { StoreSnapshot } from '../../store/store';
import { firstLineOf } from '../places';
import type { Finding, Report } from '../rule';

/** Shows a finding about a whole store at the top of its index, or of its first note. */
export function reportOnStore({ startFile, files }: StoreSnapshot, report: Report, finding: Omit<Finding, 'span'>): void {
  const file = startFile ?? files[0];
  // A store with no files has nothing to lose or to mix up.
  if (file) report(file, { ...finding, span: firstLineOf(file.document) });
}
