import type { Rewording } from '../language';

const NEVER = /(?:(?:you )?must (?:never|not)|never|do not|don['’]t)/.source;
/** A bare "approval" is as often a reviewer's. */
const LEAVE = /(?:(?:(?:the )?user(?:['’]s)? |my |explicit ){1,2}(?:permission|approval|confirmation)|permission)(?: from the user)?/.source;
const ASKING = `(?:${LEAVE}|(?:first )?(?:asking|checking with|confirming with)(?: the user| me)?(?: for ${LEAVE})?)(?: first)?`;
const ASKED = /(?:the user |i |you are |you['’]re )?(?:explicitly )?(?:ask|request|instruct|told)(?:s|ed)?(?: (?:you )?to(?: do so)?|(?: for)? it)?(?: explicitly)?/.source;
const ACTION = /(?:commit|push|merge|deploy|run|edit|delete|install|create|open|fix)\b/.source;
const WITHOUT = /without .{0,30}(?:ask|check|confirm|permission|approval)/;

const opening = (pattern: string): RegExp => new RegExp(`^ ?(?:important: )?(?:${pattern})(?= ?[.,;!(—]| ?$)`);

export const rewordings: readonly Rewording[] = [
  [WITHOUT, opening(`${NEVER} ([^.,;]{2,60}?) without ${ASKING}`), 'ask before $1'],
  [/before(?<=(?:ask|with|get) .{0,60}before)/, opening(`(?:always )?(?:(?:ask|check with|confirm with)(?: the user| me)?(?:(?: for)? ${LEAVE})?|get ${LEAVE})(?: first)? before ([^.,;]{2,60}?)`), 'ask before $1'],
  [WITHOUT, opening(`(?:you can |you may |just )?(${ACTION}[^.,;]{0,60}?) without ${ASKING}`), 'do not ask before $1'],
  [/(?:unless|until|when|if) .{0,24}(?:ask|request|instruct|told)/, opening(`(?:${NEVER} ([^.,;]{2,60}?) (?:unless|until)|only ([^.,;]{2,60}?) (?:when|if)|(${ACTION}[^.,;]{0,60}?) only (?:when|if)) ${ASKED}`), 'always $1$2$3 only on request'],
  [/without (?:first )?[a-z]{2,16}ing /, opening(`${NEVER} (${ACTION}[^.,;]{0,60}?) without (?:first )?((?:run|test|updat|review|read|build|back)n?ing [^.,;]{2,60}?)(?: first)?`), 'always $2 before $1'],
  [/ straight to /, / straight to /, ' directly to '],
  [/ over /, opening(String.raw`(?:(?:the )?user prefers|prefer) ([\w.@\x60/-]{2,30}) over ([\w@\x60/-]{2,30})`), 'use $1, not $2'],
  [/(?:reply|answer) in/, /^( ?(?:always )?)(?:reply|answer)(?= in\b)/, '$1respond'],
];
