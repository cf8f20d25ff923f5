/** Invented memory for an online shop. A note is `{ file, title, hook, type, status, days, body }`, where `days` is its age. */

const HEADLINE_NOTES = [
  {
    file: 'deploy-method', title: 'Deploy method', hook: 'blue-green switch, fixed in commit 3f9a2c1', type: 'project',
    status: 'undeployed_at_capture', days: 96,
    body: 'A release goes to the idle colour first, and the load balancer switches once the smoke tests agree.\n\n'
      + '- Fixed the drain timeout in commit 3f9a2c1.\n- 48 tests PASS, not deployed to production yet.\n\n'
      + '**Why:** restarting in place dropped open carts.',
  },
  {
    file: 'checkout-rewrite', title: 'Checkout rewrite', hook: '48 tests PASS, not deployed yet', type: 'project', status: 'partial', days: 41,
    body: 'Checkout is one page with three steps. The gift-card step is still unverified on mobile.\n\nSee [[payment-webhooks]].',
  },
  {
    file: 'no-settings-copy', title: 'Production settings', hook: 'never copy `settings.py` whole to production', type: 'feedback',
    status: 'rule', days: 150,
    body: 'Never copy `settings.py` whole to production.\n\n**Why:** it once replaced the live payment keys with sandbox ones.\n\n'
      + '**How to apply:** change single values, and show the diff first.',
  },
  {
    file: 'stock-sync', title: '在庫同期', hook: 'テスト55件PASS、本番HTTP200', type: 'project', status: 'deployed', days: 12,
    body: '在庫は倉庫システムから5分ごとに差分で取り込む。\n\n- テスト55件PASS、本番HTTP200\n- 予約在庫の引き当ては未検証',
  },
  {
    file: 'definition-of-done', title: '完了の判定', hook: 'HTTP200だけで完成判定しない', type: 'feedback', status: 'rule', days: 63,
    body: 'HTTP200だけで完成判定しない。必ず画面を開いて注文を最後まで通すこと。\n\n**Why:** エラーページも200を返していた。',
  },
  {
    file: 'payment-webhooks', title: 'Payment webhooks', hook: 'arrive twice, so handlers are idempotent', type: 'project', days: 28,
    body: 'The payment provider delivers each webhook at least once. Handlers store the event id and ignore a repeat.',
  },
  {
    file: 'cart-drag-bug', title: 'Cart drag bug', hook: 'pointer capture once swallowed button clicks', type: 'project',
    status: 'historical', days: 210,
    body: 'Pointer capture on the cart drawer once swallowed button clicks. Capture now starts only after the pointer has moved.',
  },
  {
    file: 'review-style', title: 'Review style', hook: 'prefers small diffs and short reports', type: 'user', days: 180,
    body: 'The user reads every diff, and prefers small ones with a short report of the commands that were run.',
  },
  {
    file: 'dashboards', title: 'Dashboards', hook: 'where to look when orders stall', type: 'reference', days: 75,
    body: 'Order latency and queue depth are on the Orders board at https://metrics.example.com/orders.',
  },
];

const NEWEST_NOTES = [
  {
    file: 'refund-approval', title: 'Refund approval', hook: 'always ask before refunding a live order', type: 'feedback', days: 2,
    body: 'Always ask before refunding a live order.\n\n**Why:** a refund cannot be taken back.',
  },
  {
    file: 'year-end-freeze', title: '年末のリリース凍結', hook: 'セール期間中は本番に出さない', type: 'project', days: 1,
    body: '年末セールの期間中は本番リリースを凍結する。配送料の改定は承認待ち。',
  },
];

const AREAS = [
  'Cart', 'Catalog', 'Search', 'Coupons', 'Invoices', 'Shipping', 'Returns', 'Reviews', 'Wishlist', 'Accounts', 'Newsletter',
  'Gift cards', 'Tax', 'Loyalty', 'Warehouse', 'Pricing', 'Banners', 'Receipts', 'Subscriptions', 'Bundles', 'Pickup',
];

/** Crossed with the areas, these fill the index. `id` is the area as it is spelled in code. */
const ASPECTS = [
  ['cache', 'project', (id) => `keyed by \`${id}:locale\``, (id) => `Saving clears \`${id}:locale\` through \`${id}_changed\`.`],
  ['tables', 'project', (id) => `\`${id}_items\`, \`${id}_log\``, (id) => `\`${id}_log\` is the audit trail of \`${id}_items\`.`],
  ['queue', 'project', (id) => `runs on \`${id}.jobs\``, (id) => `Failures in \`${id}.jobs\` land in \`${id}.dead\`.`],
  ['flags', 'project', (id) => `behind \`${id}_beta\``, (id) => `\`${id}_beta\` overrides \`${id}_classic\` for staff.`],
  ['権限', 'project', (id) => `編集は \`${id}_admin\``, (id) => `\`${id}_admin\` は \`${id}_viewer\` を含む。`, 'roles'],
  ['fixtures', 'feedback', (id) => `prefers \`make_${id}()\``, (id) => `\`make_${id}()\` replaced the \`${id}_dump\` data.`],
  ['文言', 'feedback', (id) => `\`${id}.ja\` は敬体`, (id) => `\`${id}.ja\` の用語は \`${id}.terms\` に由来。`, 'wording'],
  ['naming', 'feedback', (id) => `events start \`${id}.\``, (id) => `\`${id}.created\` won over \`create_${id}\`.`],
  ['runbook', 'reference', (id) => `wiki page \`ops-${id}\``, (id) => `https://wiki.example.com/ops-${id}`],
];

const BULK_NOTES = AREAS.flatMap((area, row) => ASPECTS.map(([aspect, type, hook, body, stem = aspect], column) => {
  const id = area.toLowerCase().replace(' ', '_');
  const days = 3 + ((row * 37 + column * 53) % 240);
  return { file: `${id.replace('_', '-')}-${stem}`, title: `${area} ${aspect}`, hook: hook(id), type, days, body: body(id) };
}));

/** 202 lines, so that the two newest entries never load. */
export const SHOP_INDEX = ['# Shop memory', ...HEADLINE_NOTES, '- Always run `make migrate-check` before merging a schema change.', ...BULK_NOTES, ...NEWEST_NOTES];
