const WORDS = ['deploy', 'cache', 'the', 'tests', 'before', 'café', '`npm ci`', '**never**', '本番', '設定ファイル', 'を確認する', '😀', 'e\u0301'];

/** One line of about `length` UTF-16 units, which differs from every other line. */
export function sentence(random, length) {
  let text = `n${random.between(0, 1e9).toString(36)}`;
  while (text.length < length) text += ` ${random.pick(WORDS)}`;
  return text;
}

/** The text as different editors would save it. */
export function saved(random, text) {
  const ended = text + random.pick(['\n', '\n', '\n', '', '\n\n']);
  return (random.chance(0.08) ? '\ufeff' : '') + (random.chance(0.15) ? ended.replaceAll('\n', '\r\n') : ended);
}

function decoration(random) {
  const words = sentence(random, 20);
  return random.pick([
    '', `\n## ${words}\n`, `\n<!-- ${words} -->\n`, `<!--\n${words}\n-->`, `- ${words} <!-- inline -->`, `  - ${words}`, `\n${words}\n`,
    `\n\`\`\`\n<!-- ${words} -->\n\`\`\`\n`, `  <!-- ${words} -->`, `\n<!-- note --> ${words}\n`, `\n> ${words}\n`, '\n---\n',
  ]);
}

function frontmatter(random, probability) {
  return random.chance(probability) ? `---\ntitle: ${sentence(random, 0)}\n---\n` : random.pick(['', '', '', '\n\n']);
}

/** A short instruction file with `extraLines` in it, or now and then one with nothing to say. */
export function instructions(random, extraLines = []) {
  if (random.chance(0.1)) return random.pick(['', ' \n\n', '<!-- nothing yet -->\n']);
  const lines = random.times(1, 6, () => (random.chance(0.25) ? decoration(random) : `- ${sentence(random, 30)}`));
  const heading = random.pick(['# Project', '## Rules', '# 規則']);
  return saved(random, frontmatter(random, 0.1) + [heading, '', ...lines, ...extraLines.flatMap((line) => ['', line])].join('\n'));
}

/** A list of about `bytes` bytes, to land on either side of a byte limit. */
export function listOfSize(random, bytes) {
  let text = '';
  while (Buffer.byteLength(text) < bytes) text += `- ${sentence(random, random.between(20, 90))}\n`;
  return saved(random, text.trimEnd());
}

/** A MEMORY.md that is small, near the line limit, near the size limit, or past both. `firstEntry` comes before the others. */
export function memoryIndex(random, firstEntry) {
  const [min, max, length] = random.pick([[0, 30, 60], [170, 215, 50], [170, 215, 100], [100, 170, 180], [220, 300, 130], [0, 1, 26_000]]);
  const decorated = random.pick([0, 0.03, 0.15]);
  const lines = random.times(min, max, (index) =>
    (random.chance(decorated) ? decoration(random) : `- [Note ${index}](note-${index}.md) — ${sentence(random, length - 30)}`));
  return saved(random, frontmatter(random, 0.2) + [firstEntry, ...lines].join('\n'));
}
