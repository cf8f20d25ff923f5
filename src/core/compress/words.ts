import { COMPRESSION_CUES, type CompressionCue } from '../language/compression';

export function says(cue: CompressionCue, words: string): boolean {
  return words.toLowerCase().search(COMPRESSION_CUES[cue]) >= 0;
}

export function opensWith(cue: CompressionCue, words: string): boolean {
  return words.toLowerCase().search(COMPRESSION_CUES[cue]) === 0;
}

/** The words in lower case, with a space in place of each cue, in the order given. */
export function without(cues: readonly CompressionCue[], words: string): string {
  return cues.reduce((rest, cue) => rest.replace(COMPRESSION_CUES[cue], ' '), words.toLowerCase());
}

export function matchesOf(cue: CompressionCue, words: string): string[] {
  return words.toLowerCase().match(COMPRESSION_CUES[cue]) ?? [];
}
