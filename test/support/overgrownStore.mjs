const AREAS = [
  ['checkout', '決済画面'], ['invoice', '請求書'], ['search', '商品検索'], ['login', 'ログイン'], ['inventory', '在庫管理'],
  ['shipping', '配送連携'], ['coupon', 'クーポン'], ['mailer', 'メール配信'], ['reviews', 'レビュー投稿'], ['admin', '管理画面'],
  ['catalog', '商品台帳'], ['refund', '返金処理'], ['analytics', '売上集計'], ['gallery', '商品画像'], ['loyalty', 'ポイント'],
  ['wishlist', 'お気に入り'], ['tax', '消費税計算'],
];

/** Each part with its Japanese name, a symptom, its cause and the prevention, in English and then in Japanese. */
const PARTS = [
  ['cache', 'キャッシュ', 'showed old prices', 'the key left out the currency', 'build every key with one helper',
    '古い価格が表示された', 'キーに通貨が含まれていなかった', 'キーは共通の関数で組み立てる'],
  ['webhook', 'Webhook', 'handled one event twice', 'the sender retries after a slow reply', 'store the event id before any work',
    '同じイベントを二重に処理した', '応答が遅いと送信側が再送する', '処理の前にイベントIDを保存する'],
  ['migration', 'マイグレーション', 'locked the orders table', 'the index was built inside a transaction', 'build indexes concurrently',
    '注文テーブルがロックされた', 'トランザクション内で索引を作成していた', '索引は並行モードで作成する'],
  ['export', 'CSV出力', 'garbled customer names', 'the file had no byte order mark', 'write the mark before the header row',
    '顧客名が文字化けした', 'ファイルにBOMがなかった', '見出し行の前にBOMを書く'],
  ['queue', 'ジョブキュー', 'stalled overnight', 'a poisoned job was retried for ever', 'cap retries and park the job',
    '夜間に止まった', '壊れたジョブが無限に再試行されていた', '再試行に上限を設けて退避する'],
  ['form', '入力フォーム', 'submitted during IME conversion', 'Enter was handled while composing', 'check isComposing first',
    '変換中に送信された', '変換確定のEnterを拾っていた', '先にisComposingを確認する'],
  ['scheduler', '定期実行', 'ran a day early', 'the container clock is in UTC', 'name the time zone in each schedule',
    '一日早く実行された', 'コンテナの時計がUTCだった', '予定ごとにタイムゾーンを明記する'],
  ['upload', 'アップロード', 'dropped large files', 'the proxy has its own body limit', 'send files straight to the bucket',
    '大きなファイルが欠落した', 'プロキシに独自の容量制限があった', 'ファイルはバケットへ直接送る'],
  ['paging', 'ページ送り', 'skipped rows', 'the sort column is not unique', 'add the id as a tie-breaker',
    '行が抜け落ちた', '並び替えの列が一意でなかった', '第二キーにIDを加える'],
  ['permissions', '権限', 'let guests see drafts', 'the check lived in the view alone', 'filter in the query layer',
    'ゲストに下書きが見えた', '画面側でしか判定していなかった', 'クエリ層で絞り込む'],
  ['session', 'セッション', 'signed people out at random', 'two servers held different signing keys', 'read the key from one vault entry',
    '不定期にログアウトされた', '二台のサーバーで署名鍵が違っていた', '鍵は一か所の保管庫から読む'],
  ['rounding', '端数処理', 'was off by one yen', 'each row was rounded apart', 'round once on the total',
    '合計が一円ずれた', '明細ごとに丸めていた', '合計に対して一度だけ丸める'],
  ['logging', 'ログ出力', 'filled the disk', 'debug output had no rotation', 'rotate by size',
    'ディスクが満杯になった', 'デバッグ出力にローテーションがなかった', '容量でローテーションする'],
];

const OPEN_STATES = [
  ['undeployed_at_capture', 'not deployed to production yet', '本番には未デプロイ'], ['unpushed_at_capture', 'committed locally but not pushed', 'ローカルのみで未push'],
  ['handover_unverified', 'unverified on real devices', '実機では未検証'], ['partial', 'awaiting approval from the shop owner', '店長の承認待ち'],
];

const english = ({ area: [area], part: [part, , symptom, cause, prevention], state, file, hash, tests, millis, date }, pick) => {
  const subject = `${area} ${part}`;
  const rule = pick([
    `Never change the ${subject} settings on production by hand`, `Always run the ${area} smoke test before merging ${part} changes`,
    `Do not copy ${subject} data from production to a laptop`, `Never release the ${subject} without asking the shop owner`,
  ]);
  return {
    title: subject[0].toUpperCase() + subject.slice(1),
    hooks: {
      feedback: `${rule}`,
      project: `It ${symptom} because ${cause}; ${state ? state[1] : `commit ${hash}`}`,
      reference: `The source of truth is \`${file}\`, beside the runbook`,
      user: `The owner reviews ${subject} changes and prefers small diffs`,
    },
    rule: `${rule}.`,
    why: `The ${subject} once ${symptom}, because ${cause}.`,
    prevention: `In the ${area} code, ${prevention}.`,
    design: `The ${subject} lives in \`${file}\` and ${pick(['reads from the replica', 'talks to the worker over a queue', 'keeps no state of its own'])}.`,
    open: state && `${tests} tests PASS, but the ${subject} fix is ${state[1]}.`,
    logHeading: `Work log ${date}`,
    logs: [`${tests} tests PASS`, `Pushed commit ${hash}`, 'Production returned HTTP 200', `Build succeeded in ${millis} ms`, 'Lint and typecheck passed'],
  };
};

const japanese = ({ area: [, area], part: [, part, , , , symptom, cause, prevention], state, file, hash, tests, millis, date }, pick) => {
  const subject = `${area}の${part}`;
  const rule = pick([
    `${subject}の設定を本番で直接変更しないこと`, `${subject}を変更したら必ずスモークテストを実行する`,
    `${subject}の本番データは持ち出し禁止`, `${subject}は店長に確認せずに公開してはいけない`,
  ]);
  return {
    title: subject,
    hooks: {
      feedback: `${rule}。手順を省いた際に、実際のお客様の環境で${symptom}`,
      project: `年末の繁忙期に、本番環境で${symptom}。調査の結果、原因は${cause}こと。${state ? state[2] : `コミット ${hash} で修正`}`,
      reference: `正本は \`${file}\`。運用手順書も同じフォルダにある`,
      user: '店長が自分で確認する。小さな差分と画面写真つきの報告を好む',
    },
    rule: `${rule}。`,
    why: `以前、${subject}で${symptom}。原因は${cause}こと。`,
    prevention: `${area}では、再発防止として${prevention}。`,
    design: `${subject}は \`${file}\` にあり、${pick(['レプリカから読み込む', 'キュー経由でワーカーと通信する', '自身では状態を持たない'])}。`,
    open: state && `テスト${tests}件PASS。ただし${subject}の修正は${state[2]}。`,
    logHeading: `作業記録 ${date}`,
    logs: [`テスト${tests}件PASS`, `commit ${hash} をpush済み`, '本番HTTP200を確認', `ビルド成功 (${millis}ms)`, 'lint・型チェック通過 ✅'],
  };
};

function seededRandom(seed) {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function shuffled(items, below) {
  return items.map((item) => [below(2 ** 30), item]).sort(([one], [other]) => one - other).map(([, item]) => item);
}

function frontmatter({ name, description, type, status, isFlat }) {
  const fields = [`type: ${type}`, ...status ? [`status: ${status}`] : []];
  return ['---', `name: ${name}`, `description: ${JSON.stringify(description)}`, ...isFlat ? fields : ['metadata:', ...fields.map((field) => `  ${field}`)], '---'];
}

function body(type, words, logs) {
  const reasons = [`**Why:** ${words.why}`, '', `**How to apply:** ${words.prevention}`];
  if (type === 'feedback') return [words.rule, '', ...reasons];
  if (type !== 'project') return [words.hooks[type], '', words.design];
  return [`# ${words.title}`, '', words.design, '', ...reasons, ...words.open ? ['', words.open] : [], ...logs];
}

/**
 * An invented store that has grown out of hand, as `{ relativePath: text }`. Every other note is Japanese. The index has
 * three lines more than there are notes, so that by default it has 202 lines, weighs about 37 KB and is cut.
 */
export function overgrownStore({ notes = 199, seed = 1 } = {}) {
  const below = seededRandom(seed);
  const pick = (items) => items[below(items.length)];
  const topics = shuffled(AREAS.flatMap((area) => PARTS.map((part) => ({ area, part }))), below);
  const files = {};
  const index = ['# Memory Index', '', '## Notes'];
  let previousName;
  for (let number = 0; number < notes; number++) {
    const { area, part } = topics[number % topics.length];
    const round = Math.floor(number / topics.length);
    const type = pick(['project', 'project', 'project', 'project', 'project', 'feedback', 'feedback', 'feedback', 'reference', 'user']);
    const state = type === 'project' && below(4) === 0 ? pick(OPEN_STATES) : undefined;
    const write = () => (number % 2 === 0 ? english : japanese)({
      area, part, state, file: `src/${area[0]}/${part[0]}.ts`, tests: 12 + below(400), millis: 200 + below(9000),
      hash: `${pick([...'abcdef'])}${below(10)}${(0x10000 + below(0xeffff)).toString(16)}`, date: `2026-0${1 + below(9)}-${10 + below(18)}`,
    }, pick);
    const words = write();
    const logs = Array.from({ length: 1 + below(4) }, write)
      .flatMap((day) => ['', `## ${day.logHeading}`, '', ...shuffled(day.logs, below).slice(below(3)).map((log) => `- ${log}`)]);
    const name = [area[0], part[0], ...round > 0 ? [round + 1] : []].join('-');
    const path = `${type}_${name.replaceAll('-', '_')}.md`;
    const status = state?.[0] ?? (type === 'project' && below(3) === 0 ? pick(['deployed', 'historical']) : undefined);
    files[path] = [
      ...frontmatter({ name, description: words.hooks[type], type, status, isFlat: below(4) === 0 }), '',
      ...body(type, words, logs), ...previousName && below(6) === 0 ? ['', `[[${previousName}]]`] : [], '',
    ].join('\n');
    const isRambling = type === 'project' && below(7) === 0;
    const ramble = number % 2 === 0 ? `. ${words.design} ${words.prevention}` : `。${words.design}${words.prevention}`;
    index.push(`- [${words.title}](${path}) — ${words.hooks[type]}${isRambling ? ramble : ''}`);
    previousName = name;
  }
  return { 'MEMORY.md': `${index.join('\n')}\n`, ...files };
}
