export const PREFIX_LENGTH = 3;

/** Ends a prefix whose next character is not known. */
const UNKNOWN = '\0';
const TOKEN = /\(\?(?::|<?[=!])|\[(?:\\.|[^\\\]]){1,200}\]|\{\d{1,3}(?:,\d{0,3})?\}|\\.|[^]/g;

function isComplete(prefix: string): boolean {
  // Beyond ASCII letters, one character is rare enough.
  return prefix.length >= PREFIX_LENGTH || /[^a-z]/.test(prefix);
}

function startsOfToken(token: string): string[] {
  if (token === '\\b' || token === '^' || token === '$') return [''];
  if (token === '\\d') return ['0'];
  if (token === '.' || /^\\[a-z]/i.test(token)) return [UNKNOWN];
  if (token.length > 2) return /^\[\^|.-.\]|.-..|\\/.test(token.slice(0, -1) + ']') ? [UNKNOWN] : token.slice(1, -1).split('');
  return [token.slice(-1)];
}

/** Reads a pattern just far enough to know how its matches begin. */
class PrefixReader {
  private next = 0;

  constructor(private readonly tokens: readonly string[]) {}

  alternatives(): string[] {
    const prefixes = this.sequence();
    while (this.tokens[this.next++] === '|') prefixes.push(...this.sequence());
    return [...new Set(prefixes)];
  }

  private sequence(): string[] {
    let prefixes = [''];
    while (!this.isAtEnd() && !prefixes.every(isComplete)) {
      const tails = this.quantified();
      prefixes = prefixes.flatMap((head) => (isComplete(head) ? head : tails.map((tail) => (head + tail).slice(0, PREFIX_LENGTH))));
    }
    for (let depth = 0; depth > 0 || !this.isAtEnd(); this.next++) {
      const token = this.tokens[this.next] ?? ')';
      depth += token.startsWith('(') ? 1 : token === ')' ? -1 : 0;
    }
    return prefixes;
  }

  private isAtEnd(): boolean {
    const token = this.tokens[this.next];
    return token === undefined || token === '|' || token === ')';
  }

  private quantified(): string[] {
    const token = this.tokens[this.next++] ?? '';
    const inner = token.startsWith('(') ? this.alternatives() : startsOfToken(token);
    const once = /^\(\?<?[=!]/.test(token) ? [''] : inner;
    const quantifier = this.tokens[this.next] ?? '';
    if (!/^[?*+{]/.test(quantifier)) return once;
    this.next++;
    const taken = quantifier === '?' ? once : once.map((prefix) => prefix + UNKNOWN);
    return /^[?*]|^\{0/.test(quantifier) ? ['', ...taken] : taken;
  }
}

/** Every match of the pattern begins with one of these, where `0` stands for any digit and a space for a gap. An empty one means any text. */
export function prefixesOf(source: string): string[] {
  return new PrefixReader(source.match(TOKEN) ?? []).alternatives().map((prefix) => prefix.split(UNKNOWN, 1)[0] ?? '');
}
