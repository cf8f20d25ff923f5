import { buildGraph } from './buildGraph';
import { CHECKED_CUES, matchersOf, SCANNED_TOGETHER, WEAK_CUES, type ScannedCue } from './scanner';

/** One for each of `SCANNED_TOGETHER`. They are JSON, so that only those of the languages met are parsed. */
function graphsOf(cues: readonly ScannedCue[]): string[] {
  return SCANNED_TOGETHER.map((languages) => JSON.stringify(buildGraph(matchersOf(languages, cues).map(({ source }) => source))));
}

export const CHECKED_GRAPHS = graphsOf(CHECKED_CUES);

export const WEAK_GRAPHS = graphsOf(WEAK_CUES);
