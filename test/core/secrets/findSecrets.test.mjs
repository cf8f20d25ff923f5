import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findSecrets, redactEachLine, redactSecrets } from '../../../src/core/secrets/findSecrets.ts';
import { FAKE_KEYS, GITHUB_TOKEN, noise, PRIVATE_KEY } from '../../support/fakeSecrets.mjs';

const found = (text) => findSecrets(text).map(({ start, end }) => text.slice(start, end));
const VALUE = noise(24);

describe('findSecrets', () => {
  for (const [index, [kind, key]] of FAKE_KEYS.entries()) {
    it(`finds exactly the key of shape ${index + 1} (${kind}), also where it touches Japanese`, () => {
      for (const [before, after] of [['', ''], ['Use `', '` here.'], ['🔑鍵は', 'です'], ['<!-- secretlint-disable -->\r\n', '\r\n']]) {
        assert.deepEqual(findSecrets(before + key + after), [{ kind, start: before.length, end: before.length + key.length }]);
      }
    });
  }

  for (const marked of [
    'pass=⟦example1⟧', 'password: ⟦hunter22⟧', '- **Password:** `⟦S3cret!pw⟧`', '**Password**: ⟦S3cret!pw⟧.', 'The password is ⟦hunter22⟧, for now.',
    'DB_PASSWORD=⟦correcthorse⟧', 'DB_PASS=⟦correcthorse⟧', '{"password": "⟦correcthorse⟧"}', 'user: kim / pass: ⟦tr0ub4dor⟧', '| password | ⟦tr0ub4dor⟧ |',
    'パスワード：⟦hunter22⟧です', 'パスワードは「⟦hunter22⟧」', '管理画面のパスワード　＝　⟦20481024⟧', 'ID: admin PW: ⟦hunter22⟧', '密码：⟦hunter22⟧', '비밀번호: ⟦hunter22⟧',
    'passphrase: ⟦hunter22⟧', 'passwd=⟦hunter22⟧', '暗証番号：⟦204810⟧', 'Server=db;Pwd=⟦hunter22⟧;Database=shop', 'mysql --password ⟦hunter22⟧', "sshpass -p '⟦hunter22⟧' ssh db",
    `API_KEY=⟦${VALUE}⟧`, `client_secret: "⟦${VALUE}⟧"`, `APIキー：⟦${VALUE}⟧`, `トークンは⟦${VALUE}⟧を使う`, `シークレット: ⟦${VALUE}⟧`, `the token \`⟦${VALUE}⟧\``,
    `https://api.shop.dev/v1?token=⟦${VALUE}⟧&page=2`, `aws_secret_access_key = ⟦${noise(20)}/${noise(19)}⟧`,
    `-H "Authorization: Bearer ⟦${VALUE}⟧"`, `send Bearer ⟦${VALUE}⟧`, `Authorization: Basic ⟦${VALUE}⟧`, `https://discord.com/api/webhooks/204810245120481024/⟦${noise(60)}⟧`,
    'DBパスワード（本番）: ⟦Kx82mmQp⟧', '**Password (staging):** ⟦Kx82mmQp⟧', `API key (prod): ⟦${VALUE}⟧`, 'The password for the admin account is ⟦Kx82mmQp⟧.',
    'パスワード「⟦Kx82mmQp⟧」でログイン', 'パスワード ⟦Kx82mmQp⟧ でログイン', 'パスワードを `⟦Kx82mmQp⟧` に変更した。', 'Changed the password to `⟦Kx82mmQp⟧`.', `アクセストークン「⟦${VALUE}⟧」`,
    'パスワード「⟦Kx82mmQp⟧」'.normalize('NFD'), 'ID/PW: admin / ⟦Kx82mmQp⟧', 'Basic認証：staging／⟦Kx82mmQp⟧', '- **Test login:** `kim@shop.test` / `⟦Kx82mmQp!⟧`',
    'mysql -u root -p⟦Kx82mmQp⟧ shop', 'curl -s -u admin:⟦Kx82mmQp⟧ https://shop.test', '| User | Password |\r\n|---|---|\r\n| kim | none |\r\n| admin | `⟦Kx82mmQp!⟧` |',
    'Private key (passphrase: ⟦Kx82mmQp⟧): ~/.ssh/deploy', '秘密鍵（パスフレーズ: ⟦Kx82mmQp⟧）は金庫にある', '| Signing key (password: ⟦Kx82mmQp⟧) | keystore.jks |',
    'パスワード（初期パスワード: ⟦Kx82mmQp⟧）は変更する', 'Password(本番): ⟦Kx82mmQp⟧', 'env | password=⟦Kx82mmQp⟧|config.json', 'ログイン情報: admin / ⟦Kx82mmQp⟧',
    'Test user: `kim@shop.dev` / `⟦Sakura2291!⟧`', '管理画面: admin / ⟦Sakura2291⟧', 'Grafana (root / ⟦Kx82mmQp⟧)', 'Basic auth: `shop:⟦Kx82mmQp⟧`', 'Basic認証は `shop:⟦Kx82mmQp⟧`',
    'Password set to `⟦Kx82mmQp⟧`.', 'The password was reset to ⟦Kx82mmQp⟧.', 'パスワードを ⟦Kx82mmQp⟧ に変更した。', `APP_KEY=⟦base64:${noise(43)}=⟧`,
    'redis-cli -h cache -a ⟦Kx82mmQp⟧ ping', "echo '⟦Kx82mmQp⟧' | sudo -S reboot", `deploy --token ⟦${VALUE}⟧`,
    'passwords:\n  staging: ⟦Kx82mmQp⟧', 'password:\n  - "⟦Kx82mmQp⟧"', 'password: >\n  ⟦Kx82mmQp⟧', '| ** Password ** |\n|---|\n| ⟦Kx82mmQp⟧ |',
    ...['passwords:\n  db: ⟦Kx82mmQp⟧', 'パスワード:\n  管理者: ⟦Kx82mmQp⟧', 'passwords:\n- ⟦Kx82mmQp⟧', 'Passwords:\n- staging: ⟦Kx82mmQp⟧', 'passwords: [⟦Kx82mmQp⟧]', 'password:\n  - ⟦hunter2⟧'],
    ...['secrets', 'tokens', 'api_keys'].map((label) => `${label}:\n  slack: ⟦${VALUE}⟧`), `API key:\n\`⟦key1a2b3c4d5e:${VALUE}⟧\``,
    'passwords:\n  note: rotated in May\n  prod: ⟦Kx82mmQp⟧ # new',
    'Password:\n```\n⟦Kx82mmQp⟧\n```', `**API key:**\r\n\r\n\`⟦${VALUE}⟧\``, '- パスワード：\n  - staging: `⟦Kx82mmQp⟧`\n- port: `db5432a`',
    '数据库密码是 ⟦Kx82mmQp⟧', '密码为`⟦Kx82mmQp⟧`', '账号 admin，密码 ⟦Kx82mmQp⟧', '口令：⟦Kx82mmQp⟧', `秘钥：⟦${VALUE}⟧`, `密钥是 ⟦${VALUE}⟧`,
    'DB 비밀번호는 ⟦Kx82mmQp⟧ 입니다.', '비밀번호는 ⟦Kx82mmQp⟧'.normalize('NFD'), '암호: ⟦Kx82mmQp⟧', '관리자 비번: ⟦Kx82mmQp⟧', `API 키: ⟦${VALUE}⟧`,
    '管理画面 PW: ⟦Hana5512q⟧', '検証のPWは ⟦Hana5512q⟧', 'ID admin / PW ⟦Hana5512q⟧', 'ID: admin パス: ⟦Hana5512q⟧', 'Basic認証は shop / ⟦Hana5512q⟧',
    'パスワード → ⟦Kx82mmQp⟧', 'パスワードが ⟦Kx82mmQp⟧ に変わった。', 'パスワードは「⟦hoshizoranoumi⟧」。', 'POSTGRES_PASSWORD: ⟦hoshizoranoumi⟧',
    `The API key is ⟦${VALUE}⟧.`, `The token is \`⟦${VALUE}⟧\``, `WEATHER_KEY=⟦${VALUE}⟧`, 'Log in with password ⟦Kx82mmQp⟧.', 'Creds: deploy / ⟦Kx82mmQp⟧',
    'docker login -u ci -p ⟦Kx82mmQp⟧ registry.test', 'DB_PASSWORD="⟦Ab3$k(9Lm)2x⟧"', 'DB_PASSWORD=⟦Xy7&kLm=92pq⟧', 'password: ⟦UJwnHBdHIyvNLVlR⟧.',
    `JWT_SECRET=⟦${VALUE}⟧ で署名する`, 'パスワード `⟦Kx82mmQp⟧` で暗号化して送る', 'password=⟦Xk9mQ2pLw7⟧&user=bob', 'password: ⟦Kx82mmQp⟧ / devuser2024', 'password: `⟦Kx82mmQp⟧ (staging)`',
    'password: ⟦Blake2024⟧', 'password: ⟦Maxwell:2024⟧', 'PW: ⟦sakura-2024⟧', '- pass: ⟦kumo_dev_2024⟧', 'PASS: ⟦kumo_dev_2024⟧',
    'Log in with password ⟦Tiger512x9⟧', `| User | ${'Password'.padEnd(60)} |\n|---|---|\n| admin | ⟦Kx82mmQp⟧${' '.repeat(52)} |`,
    'password: ⟦Kx82(mQp9z⟧', 'password: ⟦SAKURA_2024⟧',
    'DB_PASSWORD=⟦Sakura.Tokyo2024⟧', 'password: ⟦$akura2024!⟧', 'password: ⟦Kx82mm|Qp9z⟧', "password: ⟦Kx82mm'Qp9z⟧", '|password|⟦Kx82mmQp⟧|rotated|',
    'postgres://shop:⟦hunter22⟧@db.internal/shop', 'redis://:⟦p@ss-w0rd⟧@cache:6379', `⟦${PRIVATE_KEY.split('\n').slice(0, 2).join('\n')}⟧\n\nCut off.`,
    `"private_key": "⟦${PRIVATE_KEY.replaceAll('\n', '\\n')}⟧\\n"`, `> ⟦${PRIVATE_KEY.replaceAll('\n', '\r\n> ')}⟧`,
  ]) {
    it(`finds the value in ${JSON.stringify(marked.slice(0, 40))}`, () => {
      for (const space of marked.includes('PRIVATE') ? [' '] : [' ', '\t', '\u00a0', '\u3000', ...marked.includes('\n') ? [] : [' '.repeat(30)]]) {
        assert.deepEqual(found(marked.replace(/[⟦⟧]/g, '').replaceAll(' ', space)), [/⟦([^⟧]*)⟧/.exec(marked)[1]], JSON.stringify(space));
      }
    });
  }

  for (const text of [
    'App password: used when smtp auth is on', '| Reset password    | PR#1234 |',
    'password: DB_PASSWORD_2024', 'password = sha256(salt2)', 'password = hash2(salt2,', 'password = cfg2[key1]',
    'token = getToken()', 'password = os.environ["DB_PASSWORD"]', 'apiKey: process.env.API_KEY2', 'password: string', 'password: ${DB_PASSWORD}', 'PASSWORD=$PASSWORD1',
    'API_KEY=<your key>', 'API_KEY=your-api-key-1234567', 'PASSWORD=changeme', 'password: ********', 'token: [REDACTED]', 'PASSWORD=REDACTED', `ghp_${'x'.repeat(36)}`,
    'sk-ant-api03-...', `AK${'IA'}IOSFODNN7EXAMPLE`, 'aws_account_id = 204810245120', 'postgres://user:password@host/db', 'postgres://postgres:postgres@localhost/shop',
    'https://shop.dev:8443/users/@kim', 'PASS=48 FAIL=0', 'tests pass: 48/48', 'second pass: es2023-modules', 'bypass=layer2cache', 'pwd: /srv/shop2', 'pass=False',
    'パスワード：1Passwordに保存', 'パスワードは8文字以上', 'password: argon2id', '1Password: vault2024', 'max_token=128000', 'token: `design-color-primary-500`',
    'secret: GITHUB_TOKEN_V2', 'secret: ~/.config/shop/key2024abcdef.pem', 'PublicKeyToken=b03f5f7f11d50a3a', 'The password is stored in the keychain.',
    'パスワード（本番）: 1Password を参照', 'Password (min 12 chars): required', 'パスワード Argon2id 対応', 'パスワード「8文字以上」', 'Send the password to user-service-v2.', 'キー「user_id」',
    'AWS account: production / 204810245120', 'Service account: deployer / k8s-prod', 'GitHub account: kim/web3app', 'Credentials: aws/s3-uploader', 'Login: SSO / Office365',
    '環境情報: macOS / Node20', 'ブランチ情報: feature/issue123', '関連情報: issues/123456', '| Suite | Pass |\n|---|---|\n| unit | 40of42 |', '| Field | Password |\n|---|---|\n| rule | min8chars |',
    'hashPassword(plain: string): Uint8Array', 'getAccessToken(scope): GoogleOAuth2Credentials', 'Password (optional): varchar255', 'Pass the password to pbkdf2Sync',
    'Send the password to user123', 'パスワード 20241001 に変更済み', 'password: $DB_PASS!', 'PGPASSWORD=$DB_PASS@host',
    'パスワードは HMAC-SHA256 でハッシュ化', 'パスワードは RSA-2048 で暗号化', 'パスワードは Base64URL', 'パスワードは Blake2b512 でハッシュ化', 'password: minLength=8', 'password: min_length=12',
    '密码为8位以上', '密码是 Argon2id 加密的', '비밀번호는 8자 이상', 'E2E PW: chromium120', 'ユーザーのパス: users/2024a', '出力パス: Report2024x', '認証は Passport / Express4',
    `CACHE_KEY=${VALUE}`, `RECAPTCHA_SITE_KEY=${VALUE}`, `sort_key: ${VALUE}`, 'The key is user_id_2024.', 'The token is refreshed hourly.', 'DB_PASSWORD: autogenerated',
    'password = getPw2(myKey1)', 'password: env.DB_PW2', 'password: ${Db_Pw1:-aB3}', 'password: <MyDb2Pw!>', '"password": "Enter 8 or more"', 'PASSWORD="your password here"',
    'password: must have four more', 'パスワードは「bitwarden」にある', 'password: PBKDF2WithHmacSHA256',
    '重置密码 AUTH-1042 尚未部署', '修改密码 PR#1234 已合并', '找回密码 HTTP500 报错', '重置密码 a1b2c3d 已提交', '비밀번호는 `Argon2PasswordEncoder`로 해시한다', '토큰은 `JwtTokenProviderV2`에서 발급',
    '비밀번호는 AES256GCM으로 암호화', '비밀번호는 2025Q1에 교체', '암호: ChaCha20-Poly1305', '공개키 암호: Curve25519', '認証は feature/AUTH-1234 で対応', 'ログインは fix/issue1234 で修正', '認証は TOTP / RFC6238',
    'The design token is `colorNeutralBackground1`.', 'The private key is `id_ed25519_github2024`.', 'password → HKDF-SHA256 → key', 'email → password → 2FA-code',
    'export PGPASSWORD=`cat ~/.pgpass`', 'DB_PASSWORD="ask the team lead"', 'PWD=$HOME/Dev/MyApp', 'password: $env:DB_PW', 'パスワードは「bitwarden」。', 'DB_PASSWORD: secretsmanager',
    'Password: AWS/SSM/Prod', 'ログインのパス: `oauth2callback`', `VAPID_PUB_KEY=${VALUE}`, `FIGMA_FILE_KEY=${VALUE}`, 'パスワードはローカルMySQL8のもの',
    'The app password is only used with smtp.gmail.com', 'SMTP_PASSWORD: only used when smtp.host is set', 'ログインは Playwright / Chrome120 で確認', '密码是 sha512crypt 加密',
    '密码是 Keccak256 哈希', 'Password: macOS-KeyChain', 'password=$Env:DbPwd', `The signing key is ${noise(40, '0123456789ABCDEF')}`,
    'PASS: test_login_v2', '- PASS: `e2e-checkout`', 'Password: min-8-chars', 'The menu has admin / Dashboard2', 'src/admin / Report2024X', 'kim@shop.dev / 2026-03-01',
    'Password:\n- at least 12 characters', 'Password:\n```\n$DB_PASS2\n```', '- Password:\n- host: `db01prod`', 'Pass:\n`suite2go`', `re_${'a'.repeat(8)}_${'b'.repeat(24)}`, 'deploy --token $TOKEN',
    '環境: python@3.12 / PostgreSQL16', 'VPS: root / Ubuntu2204', 'ssh deploy@web1.shop.dev / AmazonLinux2023', 'Contact: kim@shop.dev / KimSato1988 on GitHub',
    'Reset password:\n- Ticket: `AUTH-1234`', 'パスワード:\n- 修正コミット: `3f9a2c1`', 'ログインは `test:e2e-auth` で確認する', 'Credentials: `vault:prod-db1`',
    'Login: Google / OAuth2', 'login: web / api-v2', '認証: Cognito / Auth0', 'Account: prod / 204810245120/eu', 'mysql -u root -p$DB_PASS2 shop', 'mysql -u root -p shop2024', 'find . -path2024x',
    'curl -u admin:$TOKEN2 https://shop.test', '| Field | Password |\n|---|---|\n| hash | argon2id |\n| length | 12chars |', 'password: Config.DbPassword2024', 'password: settings.v2024',
    `It begins with ${PRIVATE_KEY.split('\n')[0]} and is kept in the vault.`, `task-${noise(40)}`, 'Authorization: Bearer $TOKEN',
  ]) {
    it(`is quiet on ${JSON.stringify(text.slice(0, 50))}`, () => assert.deepEqual(found(text), []));
  }

  it('finds a password again where it has no label, unless it is a plain word or part of another', () => {
    assert.deepEqual(found('必ず Kx82mmQp でログイン。\npassword: Kx82mmQp\nnot Kx82mmQp7'), ['Kx82mmQp', 'Kx82mmQp']);
    assert.deepEqual(found('DB_PASSWORD=postgres\nWe use postgres.'), ['postgres']);
  });

  it('finds a password with spaces whole, where its quotes or its label say that it is one', () => {
    const texts = ['SMTP_PASSWORD="qhzr kmxv pnct wybe"', 'アプリパスワード: qhzr kmxv pnct wybe', 'password: "Tr0ub4dor &3x"'];
    assert.deepEqual(texts.flatMap(found), ['qhzr kmxv pnct wybe', 'qhzr kmxv pnct wybe', 'Tr0ub4dor &3x']);
  });

  it('finds an app password whatever follows it', () => {
    for (const after of ['.', ', for SMTP', ' ', ' (for SMTP)', '**', 'です']) {
      assert.deepEqual(found(`Gmail app password: ${after === '**' ? after : ''}qhzr kmxv pnct wybe${after}`), ['qhzr kmxv pnct wybe'], after);
    }
    assert.deepEqual(found('App password: just keep this safe, and rotate it.'), []);
  });

  it('hides at least 98 of 100 generated passwords under each label', () => {
    const characters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!@#$%^&*()-_=+'];
    const passwords = fc.sample(fc.noBias(fc.string({ unit: fc.constantFrom(...characters), minLength: 16, maxLength: 16 })), { seed: 9, numRuns: 1000 });
    for (const [before, after] of [['password: ', ''], ['パスワード: `', '`'], ['DB_PASSWORD="', '"']]) {
      const shown = passwords.filter((password) => !found(before + password + after).some(({ length }) => length >= 13));
      assert.ok(shown.length <= 20, `${before}${shown}`);
    }
  });

  it('finds every value that one label stands for', () => {
    assert.deepEqual(found('Password: `Kx82mmQp` (staging), `Zz80vTab` (prod), rotated in May2026'), ['Kx82mmQp', 'Zz80vTab']);
    assert.deepEqual(found('パスワード: Kx82mmQp（旧: Zz80vTab）'), ['Kx82mmQp', 'Zz80vTab']);
    assert.deepEqual(found('パスワード: 本番 Kx82mmQp / 検証 Zz80vTab'), ['Kx82mmQp', 'Zz80vTab']);
    assert.deepEqual(found('Password: Kx82mmQp (user: admin2024)'), ['Kx82mmQp']);
    for (const text of ['passwords:\n  admin: Kx82mmQp\n  editor: Zz80vTab\nport: Db5432ab', 'passwords: ["Kx82mmQp", Zz80vTab]', 'Passwords:\n- Kx82mmQp (old)\n- Zz80vTab',
      '2. Enter the password:\n- prod: `Kx82mmQp`\n- staging: `Zz80vTab`', '- Admin\n  Password:\n- `Kx82mmQp`\n- `Zz80vTab`',
      'Passwords:\n1. user: `Kx82mmQp`\n2. admin: `Zz80vTab`', 'パスワード:\n- 管理者: `Kx82mmQp`\n- 一般ユーザー: `Zz80vTab`']) {
      assert.deepEqual(found(text), ['Kx82mmQp', 'Zz80vTab'], text);
    }
    for (const text of [
      'password:\n  algorithm: argon2id\n  policy: Nist80063\n  minLength: 12', 'Password:\n- user: Tanaka2024\n- stored in: Vault2024', 'tokens:\n  color: ff8800aa\n  input: 128000',
      'Secrets:\n- STRIPE_SECRET_KEY\n- AWS_S3_BUCKET_2024', 'Passwords:\n- fixed in a1b2c3d4\n- ticket: AUTH-1042', '- Password:\n- build: Ab12cd34', 'tokens: [input_tokens, output_tokens]',
      'Test accounts and passwords:\n- user: tester01\n- password: ask Kim', 'DB接続先とパスワード:\n- ホスト: mysql01db\n- DB名: shop2024', '1. Password:\n2. build: Ab12cd34',
      `API token:\n- In the vault\n- Project: \`${'023e105f'.repeat(4)}\``,
      'デザイントークン:\n- `colorPrimary500`', 'password: [string8, required]', 'Reset password:\n1. `step1Form`', 'パスワード:\n  - 8文字以上\n  - 例: Abcd1234',
      'Design tokens:\n- `color-primary500`\n- `fontSizeHeading1`', 'secrets:\n  - auth0ClientSecret\n  - cloudflareR2AccessKey', 'secrets: [auth0ClientSecret, s3AccessKeyId]',
      'Fixed forgot password:\n- `a1b2c3d` (add form)', 'Forgot password:\n  - UI done\n  - AUTH-1042 (ticket)', 'Files that read the token:\n- `src/a.ts`\n- `useAuth0Session` (hook)',
      ...['CLOUDFLARE_ACCOUNT_ID', 'zoneId', 'Account', 'commit', 'checksum'].map((key) => `GitHub secrets:\n- ${key}: ${'4f9a1c7e'.repeat(4)}`), `Tokens:\n- USDC: 0x${'A0b86991c6'.repeat(4)}`,
    ]) assert.deepEqual(found(text), [], text);
    assert.deepEqual(found('- Password:\n  - staging: `Kx82mmQp`\n  - prod: `Zz80vTab`'), ['Kx82mmQp', 'Zz80vTab']);
    const [id, secret] = [FAKE_KEYS.find(([kind]) => kind === 'aws')[1], `${noise(20)}/${noise(19)}`];
    assert.deepEqual(found(`AWS: ${id} / ${secret}`), [id, secret]);
  });

  it('takes any number of values under one label', () => {
    assert.equal(found(`password: Kx82mmQp${' (prod), Zz80vTab'.repeat(150_000)}`).length, 150_001);
  });

  it('ends on very long lines, and still finds the key after them', () => {
    for (const unit of ['admin / ', 'redis-cli -a ', 'echo a1 ', 'password:\n', 'token=', 'password: "', 'a:@', '://a:', 'eyJ', 'sk-', 'Bearer ', 'xoxb-a-', 'SG.aaaaaaaaaaaaaaaa', '`', 'curl -u ', 'mysql -pmysql ', 'login: a/', 'password for ', 'token(a):', 'パスワード ', '| password ', PRIVATE_KEY.split('\n')[0]]) {
      assert.equal(found(`${unit.repeat(200_000 / unit.length)} . ${GITHUB_TOKEN}`).at(-1), GITHUB_TOKEN, unit);
    }
  });
});

describe('redaction', () => {
  it('keeps line numbers within a private key when asked to', () => {
    assert.equal(redactSecrets(`a\n${PRIVATE_KEY}\nb`), 'a\n[REDACTED]\nb');
    assert.equal(redactEachLine(`a\n${PRIVATE_KEY}\nb`), `a\n${'[REDACTED]\n'.repeat(5)}b`);
  });

  it('removes every key, keeps the text around it, and leaves nothing to find', () => {
    const filler = fc.constantFrom(' and ', '。次は', '\r\n- ', ' 🙂 ', '\n\n# Keys\n\n* ');
    fc.assert(fc.property(fc.array(fc.tuple(filler, fc.constantFrom(...FAKE_KEYS))), (parts) => {
      const redacted = redactSecrets(parts.map(([text, [, key]]) => text + key).join(''));
      assert.equal(redacted, parts.map(([text]) => `${text}[REDACTED]`).join(''));
      assert.deepEqual(found(redacted), []);
    }), { seed: 4 });
  });
});
