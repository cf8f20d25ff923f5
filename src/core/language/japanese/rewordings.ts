import type { Rewording } from '../language';

/** A bare 確認 is as often a check, and a bare 承認 a reviewer's. */
const LEAVE = /(?:ユーザー?[のに](?:明示的な|事前[のに])?(?:許可|確認|承認)|(?:明示的な|事前[のに])?(?:許可|確認(?=を取)))/.source;
const WITHOUT_LEAVE = `(?:${LEAVE}(?:なく|なし[にで]|を(?:得|取ら)ずに?|せずに?)|勝手に)、?(?:勝手に)?`;
const GETTING = /(?:を(?:得|取[るっ]?|もら[うっ])|[すし])/.source;
const ASKED = /(?:ユーザー?(?:の|から|に))?(?:明示的[なに])?(?:指示|依頼)/.source;
const NEVER = /(?:しない(?:でください)?|してはいけない|は?禁止)/.source;
const ACTION = / ?([^。、]{2,40}?) ?/.source;

const sentence = (pattern: string): RegExp => new RegExp(`^(?:絶対に)?(?:${pattern})(?:こと)?(?= ?[。.(]|$)`);

const loanword = (katakana: string): RegExp => new RegExp(`(?<![\\wァ-ー-])${katakana}(?![\\wァ-ー-])`, 'g');

/** Each sign is a part that decomposed text has too. */
export const spellings: readonly Rewording[] = [
  [/ッシュ/, loanword('プッシュ'), 'push'],
  [/コミット/, loanword('コミット'), 'commit'],
  [/マー/, loanword('マージ'), 'merge'],
  [/ロイ/, loanword('デプロイ'), 'deploy'],
  [/[応返]答/, /(?<=語で)[応返]答|[応返]答(?=は(?:必ず|常に)?.{1,3}語で)/g, '回答'],
];

export const rewordings: readonly Rewording[] = [
  [/(?:許可|[確承]認)(?:な|せず|を.{1,2}ず)|勝手に/, sentence(`${WITHOUT_LEAVE}${ACTION}${NEVER}`), '$1の前に許可を確認する'],
  [/前.{0,20}(?:許可|[確承]認)/, sentence(`${ACTION}(?:する|の)?前に?は?、?(?:必ず)?${LEAVE}${GETTING}る?`), '$1の前に許可を確認する'],
  [/(?:許可|[確承]認).{1,4}てから/, sentence(`${ACTION}は、?(?:必ず)?${LEAVE}${GETTING}てから(?:行う|する)?`), '$1の前に許可を確認する'],
  [/してから/, sentence(`(?:必ず)?${ACTION}してから、?${ACTION}する`), '$2の前に$1する'],
  [/(?:許可|[確承]認|勝手).{1,50}しても?[よ良いo]/, sentence(`(?:${WITHOUT_LEAVE}|確認(?:なし[にで]|せずに?))${ACTION}しても?(?:よい|良い|いい|ok)`), '$1の前に許可を確認しない'],
  [/指示|依頼/, sentence(`${ASKED}(?:があるまで|されるまで|がない限り|なし[にで]|なく)、?${ACTION}${NEVER}|${ACTION}は、?${ASKED}(?:された|があった)(?:とき|時|場合)(?:だけ|のみ)(?:行う|する)?`), '$1$2は必ず指示のみで行う'],
];
