const ALPHABET = 'aB3dE5gH7jK9mN2pQ4sT6vW8yZ1cF0iLoRuX';

/** Random-looking text, so that no key-shaped literal lies in the repository for other scanners to report. */
export const noise = (length, alphabet = ALPHABET) => Array.from({ length }, (_, index) => alphabet[(index * 7 + (index >> 3)) % alphabet.length]).join('');

const key = (...parts) => parts.join('');

export const GITHUB_TOKEN = key('gh', 'p_', noise(36));
export const PRIVATE_KEY = [key('-----BEGIN RSA PRIV', 'ATE KEY-----'), key('MII', noise(61)), noise(64), key(noise(10), '=='), key('-----END RSA PRIV', 'ATE KEY-----')].join('\n');

/** `[kind, key]`, for every shape that is known. */
export const FAKE_KEYS = [
  ['github', GITHUB_TOKEN],
  ['github', key('github', '_pat_', noise(22), '_', noise(59))],
  ['gitlab', key('gl', 'pat-', noise(20))],
  ['anthropic', key('sk-', 'ant-api03-', noise(93), 'AA')],
  ['anthropic', key('sk-', 'ant-oat01-', noise(40))],
  ['openai', key('sk-', noise(20), 'T3Blb', 'kFJ', noise(20))],
  ['openai', key('sk-', 'proj-', noise(48))],
  ['api-key', key('sk-', noise(32))],
  ['aws', key('AK', 'IA', noise(16).toUpperCase())],
  ['aws', key('AS', 'IA', noise(16).toUpperCase())],
  ['npm', key('np', 'm_', noise(36))],
  ['slack', key('xo', 'xb-', '2048102451-', noise(24))],
  ['slack', key('xa', 'pp-1-', 'A204810245-', noise(24))],
  ['slack', key('https://hooks.', 'slack.com/services/T', noise(8), '/B', noise(8), '/', noise(24))],
  ['sendgrid', key('S', 'G.', noise(22), '.', noise(43))],
  ['shopify', key('shp', 'at_', noise(32))],
  ['linear', key('lin', '_api_', noise(40))],
  ['1password', key('op', 's_', btoa(JSON.stringify({ secretKey: noise(93) })))],
  ['stripe', key('sk', '_live_', noise(24))],
  ['stripe', key('wh', 'sec_', noise(32))],
  ['google', key('AI', 'za', noise(35))],
  ['google', key('GOC', 'SPX-', noise(28))],
  ['hugging-face', key('h', 'f_', noise(34))],
  ['api-key', key('sb', '_secret_', noise(31))],
  ['api-key', key('sb', 'p_', noise(40, '0123456789abcdef'))],
  ['api-key', key('gs', 'k_', noise(52))],
  ['api-key', key('nt', 'n_', '20481024512', noise(35))],
  ['api-key', key('r', 'e_', noise(8), '_', noise(24))],
  ['token', key('2048102451', ':A', 'A', noise(33))],
  ['jwt', key('ey', 'J', noise(20), '.ey', 'J', noise(40), '.', noise(43))],
  ['private-key', PRIVATE_KEY],
];
