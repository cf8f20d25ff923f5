import type { Language } from './language';

/** Marks that mean the same in every language. */
export const symbols: Language = {
  matchesWholeWords: false,
  trueAtTheTime: '',
  cues: {
    unfinished: [/[,、(→+=/&]/],
    verification: [/[✅✓✔☑]/],
    numberLabel: [/[#§№]/],
    boundBefore: [/[<≤≥≦≧]=?|(?<![-=])>=?/],
    commitAfter: [/\.{2,3}[0-9a-f]{7}/],
    counted: [/[%×x](?![a-z])|[-–~〜]\d/],
    statusSeenAfter: [/(?:ok ?)?[✅✓✔]/],
    versionRequirement: [/[<≤≥^]|(?<![-=])>|[~=]=|\d\+/],
    open: [/⏳|🚧|🔄|⬜|\[\s\]/],
    roughly: [/[~≈]/],
    absence: [/→|->/],
    finished: [/[✅✓✔☑]|^\[x\]|^~~/],
    measuredBefore: [/≈ ?$/],
    undone: [/[❌☐□]/],
    undecided: [/\?(?= ?(?:[)|]|$))/],
    defect: [/⚠|🔴|❗/],
    settled: [/[✅✓✔☑]|^\[x\]/],
    impliedOpen: [/△|🔜|⏸|🟡|❓/],
  },
  compression: {
    success: [/[✅✔✓🟢]/u],
    seen: [/[✅✔✓🟢]/u],
    logFiller: [/<n> ?(?:ms|s|秒)(?=\))/],
  },
};
