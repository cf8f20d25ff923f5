/** Text that is written into a store. It follows the store's own language, not the interface's, and so is not localized. */
export interface Wording {
  readonly indexTitle: string;
  readonly notes: string;
  readonly other: string;
  readonly types: ReadonlyMap<string | undefined, string>;
  readonly fromIndex: string;
  readonly must: string;
  readonly recheck: string;
  readonly policyHeading: string;
  readonly policy: readonly string[];
  readonly listSeparator: string;
  readonly subIndexLabel: (topic: string) => string;
  readonly subIndexHook: (topics: string) => string;
  readonly guardedSubIndexHook: (topics: string) => string;
}

const ENGLISH: Wording = {
  indexTitle: 'Memory Index',
  notes: 'Notes',
  other: 'Other',
  types: new Map(Object.entries({ user: 'User', feedback: 'Feedback', project: 'Project', reference: 'Reference' })),
  fromIndex: 'From the index:',
  must: 'MUST',
  recheck: 'RECHECK FIRST',
  policyHeading: 'When notes disagree',
  policy: [
    'The code and the live system outrank any note, and a newer note outranks an older one.',
    'A state in a note was true when it was written. Check it again before relying on it.',
  ],
  listSeparator: ', ',
  subIndexLabel: (topic) => `Index: ${topic}`,
  subIndexHook: (topics) => `more on ${topics}`,
  guardedSubIndexHook: (topics) => `read first, for rules and open work on ${topics}`,
};

const JAPANESE: Wording = {
  indexTitle: 'メモリ索引',
  notes: 'ノート',
  other: 'その他',
  types: new Map(Object.entries({ user: 'ユーザー', feedback: 'フィードバック', project: 'プロジェクト', reference: '参照先' })),
  fromIndex: '索引より:',
  must: 'MUST（必ず守る）',
  recheck: 'RECHECK FIRST（先に再確認）',
  policyHeading: 'ノートが食い違うとき',
  policy: ['コードと実環境をノートより優先し、新しいノートを古いノートより優先する。', 'ノートにある状態は記録時点のもの。使う前に確かめ直す。'],
  listSeparator: '、',
  subIndexLabel: (topic) => `索引: ${topic}`,
  subIndexHook: (topics) => `話題: ${topics}`,
  guardedSubIndexHook: (topics) => `ルールと残作業を含むため先に読む: ${topics}`,
};

export const WORDINGS: readonly Wording[] = [ENGLISH, JAPANESE];

/** The language of most of the lines. */
export function wordingFor(lines: readonly string[]): Wording {
  const written = lines.filter((line) => line.trim() !== '');
  return written.filter((line) => /[\u3041-\u30fa]/.test(line)).length * 2 > written.length ? JAPANESE : ENGLISH;
}
