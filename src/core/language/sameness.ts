/** The words of a language that matter when two sentences are compared, with spaces between them. */
interface SamenessWords {
  /** They can come and go without changing what is said. */
  readonly filler: string;
  /** They turn a clause into its opposite. */
  readonly negation: string;
  /** Two sentences say the same only if both have these or neither has. */
  readonly decisive: string;
}

const WORDS: Readonly<Record<string, SamenessWords>> = {
  english: {
    filler: `a an the this that these those it its is are be been being am do does did done to of in on at by for from with as and or so then than
      you your we our i my they their them always must should shall please every each any all ever time make making sure ensure remember
      need needs have has had will can just also when whenever first very really user prefers prefer wants want change changes code s why how apply`,
    negation: 'not no never cannot dont avoid without instead rather forbidden prohibited stop nothing none',
    decisive: 'before after only unless except until was were',
  },
  japanese: {
    filler: '必ず 常に 絶対 毎回 必要 場合 時 際 事 行 用',
    negation: 'ない なく ません せず ずに るな うな すな 禁止 不可 不要 厳禁 避け 未 ダメ',
    decisive: '前 後 のみ だけ 以外',
  },
  chinese: {
    filler: '必须 一定 务必 总是 始终 每次 需要 请 的 了 要 先 之 在 都 把 是 使',
    negation: '不 别 勿 禁止 没 避免 严禁',
    decisive: '后 只 仅 除非',
  },
  korean: {
    filler: '반드시 항상 매번 꼭 절대로 절대 해야 합니다 한다 하세요 할것 것 때',
    negation: '않 말것 말고 말아 마세요 마라 금지 없 대신 못',
    decisive: '전에 후에',
  },
};

function wordsOfKind(kind: keyof SamenessWords): string[] {
  return Object.values(WORDS).flatMap((words) => words[kind].split(/\s+/));
}

/** What each listed word does to a sentence, in every language at once. */
export const WORD_ROLES: ReadonlyMap<string, keyof SamenessWords> = new Map(
  (['filler', 'negation', 'decisive'] as const).flatMap((kind) => wordsOfKind(kind).map((word) => [word, kind] as const)),
);
