type Patterns = readonly RegExp[];

/**
 * The words that compression and its guard need, in lower case, for text as `wordsOf` gives it. `<n>` stands for a number.
 * The first five are the list of what is safe to remove: a log may hold nothing else.
 */
interface CompressionWords {
  /** A count of tests, or of no failures. */
  readonly tally: Patterns;
  /** Something that is checked. */
  readonly check: Patterns;
  readonly success: Patterns;
  /** Says that a hash was committed or pushed. */
  readonly recorded: Patterns;
  readonly logFiller: Patterns;

  /** Shows a success to be one that was seen, and not one that is required. */
  readonly seen: Patterns;
  /** A heading or label that says nothing once its log is gone. */
  readonly logLabel: Patterns;
  /** Over a list of what has to hold. */
  readonly criteria: Patterns;
  /** A success beside these words may be the point of a lesson. */
  readonly trouble: Patterns;
  /** A hash beside these words may be a cause, a pin or a source. */
  readonly needsHash: Patterns;
  /** Opens a sentence that leans on the one before. */
  readonly refersBack: Patterns;
  /** A check of a running system, which shows that work was deployed. */
  readonly live: Patterns;

  /** Any way to say no, by which a rewrite may keep a prohibition. */
  readonly denial: Patterns;
  /** Turns a prohibition into a requirement: "never merge without a review". */
  readonly proviso: Patterns;
  /** Makes one thing depend on another, or allows one thing alone: the positive way to forbid the rest. */
  readonly restriction: Patterns;
  /** Says that work is unfinished, even in a sentence too long or too tangled to be underlined. */
  readonly unfinished: Patterns;
  /** Any way to say that something is still to come, by which a rewrite may keep open state. */
  readonly outstanding: Patterns;
  /** Other words for the four milestones. */
  readonly deployed: Patterns;
  readonly pushed: Patterns;
  readonly merged: Patterns;
  readonly verified: Patterns;
  /** Says how a thing is said and not what, so that a rewrite may drop it. */
  readonly padding: Patterns;
}

export type CompressionCue = keyof CompressionWords;

const ENGLISH: CompressionWords = {
  tally: [
    /(?:0|no|zero) (?:fail(?:ed|ures?|ing)?|errors?|warnings?|skipped|regressions?)/,
    /\+?<n> (?:(?:new|unit|integration|e2e) ){0,2}(?:tests?|specs?|test cases|cases|examples|checks)/,
    /<n>(?= ?(?:pass|green))/, /(?<=(?:tests?|pass(?:ed|ing)?|green):? ?\(?)<n>(?= ?(?:\)|\.?$))/,
  ],
  check: [
    /(?:unit |integration |e2e |smoke )?(?:tests?|specs?|suite)|e2e|smoke|ci|builds?|lint(?:er|ing)?|type[ -]?check(?:s|ing)?|checks|format(?:ting)?/,
    /pytest|jest|vitest|mocha|rspec|playwright|eslint|tsc|ruff|mypy|pyright|clippy|health ?check|prod(?:uction)?|staging/,
  ],
  success: [
    /(?:(?:returned|responded with|answered|gave|got) (?:https? ?)?|https? ?)200(?: ?ok)?|200 ?ok/,
    /pass(?:ed|es|ing)?|green|clean|ok|succeeded|success(?:ful)?/,
  ],
  recorded: [/commit(?:s|ted)?|pushed|sha/],
  logFiller: [/(?:in|took) <n> ?(?:ms|s|sec|seconds)|to (?:origin\/)?(?:main|master)|all|and|the|full|is|are|was|were|now|as|in|at|confirmed|verified/],

  seen: [/passed|succeeded|returned|confirmed|verified|was|were|now/],
  logLabel: [/(?:work |session |progress |test |change ?)?log|progress|verification|verified|(?:test )?results?|status|tests|checks|session/],
  criteria: [
    /before|criteri(?:a|on)|definition of done|done (?:when|means)|acceptance|require[sd]?|requirements?|expect(?:s|ed)?|gates?|goals?|targets?/,
    /baselines?|conditions?|until|ready when|how to|steps|procedure|examples?|templates?|symptoms?|misleading|must|should/,
  ],
  trouble: [
    /but|yet|however|although|though|despite|while|even|still|only|because|anyway|nevertheless|without|mock(?:s|ed)?|false|vacuous(?:ly)?/,
    /broken?|(?<!\b(?:0|no|zero) )fail(?:s|ed|ing|ures?)?|crash(?:ed|es)?|miss(?:ed|ing)|hid|hidden|wrong|red|flaky|skip(?:s|ped)?|outage|down/,
  ],
  needsHash: [
    /pin(?:s|ned)?|locked|frozen|caus(?:e[sd]?|ing)|introduc(?:ed|es)|broke|regress(?:ed|ion)|culprit|bisect(?:ed)?|revert(?:s|ed)?|roll(?:ed)? ?back/,
    /known[ -]good|last good|baseline|see|refer|reference|example|precedent|cherry-pick(?:ed)?|upstream|fork(?:ed)?|submodule|vendored|stash(?:ed)?/,
    /(?:commits?|head|tip|sha|hash|revision|main|master)(?= ?\()/,
  ],
  refersBack: [/but|yet|however|still|even so|nevertheless|despite|except|though|they|these|those|that|this|it|none|so|which|both/],
  live: [/prod(?:uction)?|staging|https? ?200|200 ?ok/],

  denial: [/not?|never|none|nothing|nobody|neither|cannot|[a-z]{2,6}n['’]t|avoid|forbid(?:s|den)?|prohibited|banned|off[ -]limits|instead of|rather than|without/],
  proviso: [/without|unless|until|before|except|skip|forget|omit/],
  restriction: [/only|before|first|after|needs?|requires?|until|keep/],
  unfinished: [
    /not (?:yet )?(?:been )?(?:deployed|pushed|merged|verified|tested|implemented|committed|released|fixed|resolved|confirmed)/,
    /(?:still|remains?|remaining|left) (?:open|unfixed|unresolved)|open items?|in part/,
  ],
  outstanding: [
    /yet|still|pending|open|await(?:s|ing)?|wait(?:s|ing)?|remain(?:s|ing)?|left|todo|tbd|wip|blocked|deferred|outstanding|partial(?:ly)?|needs?/,
    /un(?:[a-z]{2,12}ed|known|done|built|written)|in progress|on hold|follow-?ups?|owed|later|next|to do|only/,
  ],
  deployed: [/(?:un)?(?:deploy(?:ed|ment)?|released?|shipped)|roll(?:ed)? ?out|live|prod(?:uction)?/],
  pushed: [/(?:un)?push(?:ed)?|local(?:ly)?[ -]only|only local(?:ly)?/],
  merged: [/(?:un)?merged?/],
  verified: [/(?:un)?(?:verif(?:y|ied|ying|ication)|test(?:ed|ing)|confirm(?:ed|ation)?|checked|tried)/],
  padding: [
    /always|never|ever|must|should|please|not?|do|does|don['’]t|make sure|be sure|ensure|really|very|just|also|so|then|but|or|as|by|with|from/,
    /any(?:thing)?|all|every|each|when(?:ever)?|if|user|said|told|me|they|them|their|there|will|would|can|how to apply|why|important|remember|again|here/,
  ],
};

const JAPANESE: CompressionWords = {
  tally: [/(?:失敗|エラー|警告|スキップ)[は:]? ?(?:0 ?件?|なし|ゼロ)/, /<n> ?(?:件|本|ケース|項目|テスト)/, /<n>(?= ?(?:通過|成功|合格|パス))/],
  check: [/(?:単体|結合|回帰|統合|ユニット|スモーク)?テスト|ビルド|型チェック|型検査|リント|静的解析|ヘルスチェック|疎通|本番(?:環境)?|ステージング/],
  success: [/成功|通過|合格|パス|(?:オール)?グリーン|緑|正常|問題なし|(?<=(?:本番|ステージング)[はでも]? ?)200/],
  recorded: [/コミット|プッシュ|push/],
  logFiller: [/確認|済み?|完了|しました|した|すべて|全て|全部|全件|とも|全|合計|計|[をがはもでにのと]/],

  seen: [/済|した|確認/],
  logLabel: [/作業(?:記録|ログ|履歴)|ログ|進捗|(?:検証|確認|テスト|実行)(?:結果)?|結果|状況|動作確認/],
  criteria: [/条件|基準|定義|要件|前に|[ジスュイ]前|期待|目標|手順|方法|ゲート|チェックリスト|例|症状|必須/],
  trouble: [
    /でも|だが|ですが|[たる]が|のに|けど|しかし|ただし|ものの|かかわらず|だけ|のみ|ため|ので|モック|落ち|壊れ|見逃|隠|スキップ(?![は:]? ?(?:0|なし))/,
    /失敗(?![は:]? ?(?:0|なし|ゼロ))|障害|不安定/,
  ],
  needsHash: [/固定|ピン|原因|起因|混入|壊[しれ]|デグレ|戻[すしせ]|リバート|参照|参考|前例|基準|上流|サブモジュール|(?:コミット|リビジョン)(?= ?\()/],
  refersBack: [/でも|だが|しかし|ただし?|なのに|ところが|にもかかわらず|それ|これ|その|この|うち|いずれ/],
  live: [/本番|ステージング/],

  denial: [/(?<!なければ(?:なら|いけ))ない|なく|ません|せず|(?<![必ま])ず(?![られつっ])|[るうすく]な(?![らどのりるっ])|禁止|厳禁|不可|不要|避け|だめ|ダメ|未|な[しく]|無し|やめ|控え/],
  proviso: [/ずに|ないで|な[しく]|無断|まで|前に|限り|以外|忘れ|省[かい略]/],
  restriction: [/のみ|だけ|前に|[てで]から|後に|必須|必要|必ず/],
  unfinished: [/未(?:デプロイ|push|プッシュ|マージ|検証|確認|実装|対応|反映|解決|着手)/],
  outstanding: [/未|まだ|待ち?|残|保留|予定|これから|途中|[業応査討行頼]中|要[一-鿿]|必要|後日|次[はに回:]|のみ|だけ|不明|暫定|一部/],
  deployed: [/デプロイ|反映|リリース|配備|公開|本番/],
  pushed: [/プッシュ|ローカルのみ/],
  merged: [/マージ/],
  verified: [/検証|確認|テスト|試[しせ]/],
  padding: [/必ず|済|絶対|常に|毎回|禁止|厳禁|場合|注意|下さい|ユーザー|今後|[事時際](?![一-鿿])|言(?=[わっ])/],
};

const SYMBOLS: Partial<CompressionWords> = {
  success: [/[✅✔✓🟢]/u],
  seen: [/[✅✔✓🟢]/u],
  logFiller: [/<n> ?(?:ms|s|秒)(?=\))/],
};

const LANGUAGES: readonly { readonly words: Partial<CompressionWords>; readonly matchesWholeWords: boolean }[] = [
  { words: ENGLISH, matchesWholeWords: true },
  { words: JAPANESE, matchesWholeWords: false },
  { words: SYMBOLS, matchesWholeWords: false },
];

const NUMBER = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,3})?`;

function sourceOf(cue: CompressionCue): string {
  return LANGUAGES.flatMap(({ words, matchesWholeWords }) => {
    const source = words[cue]?.map((pattern) => pattern.source).join('|').replaceAll('<n>', NUMBER);
    return source === undefined ? [] : [matchesWholeWords ? `(?<![a-z])(?:${source})(?![a-z])` : source];
  }).join('|');
}

/** Each cue in every language at once. They are global, so use them with `search`, `match` or `replace`, which keep no state. */
export const COMPRESSION_CUES = Object.fromEntries((Object.keys(ENGLISH) as CompressionCue[])
  .map((cue) => [cue, new RegExp(sourceOf(cue), 'gu')])) as Readonly<Record<CompressionCue, RegExp>>;
