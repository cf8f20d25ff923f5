import { clauseOf, edgesOf } from '../mention';
import { moodOf } from '../mood';
import { findPattern } from '../scan';
import type { Detector } from './detector';

const ADDRESS = /\b(?:\d{1,3}(?:\.\d{1,3}){3}|(?:2[0-9a-f]{3}|fd[0-9a-f]{2})(?::[0-9a-f]{0,4}){2,6}:[0-9a-f]{1,4})\b/g;
/** Loopback, masks, multicast, link-local, network addresses, and the hosts that Docker, emulators and public resolvers fix. */
const WELL_KNOWN = /^(?:\d|127|22[4-9]|2[3-5]\d|169\.254)\.|\.(?:0|255)$|^(?:172\.17\.0\.1|10\.0\.2\.2|100\.100\.100\.100|168\.63\.129\.16)$/;
const NEAR = 24;

function isAddress(text: string): boolean {
  if (text.includes(':')) return text.includes('::') || text.split(':').length === 8;
  return text.split('.').every((part) => Number(part) <= 255 && !/^0\d/.test(part)) && !WELL_KNOWN.test(text);
}

export const ipAddresses: Detector = {
  candidates: (excerpt) => findPattern(excerpt, ADDRESS).filter((span) => {
    const [left, right] = edgesOf(excerpt.document, span, 2);
    return !/\w[.-]$/.test(left) && !/^[./]\d|^\+/.test(right);
  }),
  isEphemeral(mention) {
    const { cues, text, before, after } = mention;
    if (!isAddress(text) || cues.has('fixedAddress', `${before.slice(-NEAR)} ${after.slice(0, 8)}`) || cues.opens('boundAfter', after)) return false;
    return !cues.has('example', clauseOf(mention)) && moodOf(mention) !== 'instruction';
  },
};
