import type { TABLE_REASONS } from "../../worker/rules/reasons.ts";
import { fill, type Refusal } from "../../worker/rules/refusal.ts";
import type { REQUEST_REASONS } from "../../worker/rules/request-reasons.ts";
import { GAME_REFUSALS, relabelled } from "../games/refusals-ja.ts";

const REFUSALS: Record<keyof typeof TABLE_REASONS | keyof typeof REQUEST_REASONS, string> = {
  unknownRule: "「{rule}」というルールはありません。あるのは {known} です。",
  badRule: "「{rule}」は {values} から選んでください。",
  unknownBet: "「{bet}」という賭けはありません。",
  badAmount: "賭け額は0から{most}までの整数です。",
  fairDice: "この卓ではサイコロは卓が振ります。",
  enteredDice: "この卓は本物のサイコロを使います。1投ずつ入力してください。",
  badDice: "サイコロは{count}個、目は1から6です。",
  noDieOut: "このルールでは、こぼれたら振り直しです。",
  fairUndo: "取り消せるのは本物のサイコロの目だけです。",
  noPlayer: "この卓にそのプレイヤーはいません。",
  notSeated: "退席しています。もう一度席についてください。",
  hostOnly: "ホストだけができます。",
  notOverdue: "2分待つまでは、{name}を退席させられるのはホストだけです。",
  notYourThrow: "取り消せるのはホストか振った人だけです。",
  stale: "先にサイコロが振られました。卓を見て、もう一度どうぞ。",
  notDue: "まだ時間切れではありません。",
  notYourTurn: "{name}が振る番です。",
  shortRack: "チップが{cost}必要ですが、手持ちは{chips}です。",
  noChips: "このゲームはチップを使いません。",
  richEnough: "補充できるのは、手持ちと賭けの合計が{chips}未満のときです。",
  nothingToUndo: "取り消せるのは直前の1投だけです。",
  nameTaken: "「{name}」はもう使われています。別の名前にしてください。",
  tableFull: "{seats}席とも埋まっています。観戦して、空いたら座ってください。",
  tooManyPlayers: "この卓は{most}人に達しました。新しい卓を開いてください。",
  tableClosed: "この卓の記録はいっぱいです。続きは新しい卓でどうぞ。",

  brokenJson: "JSONが正しくありません。",
  badField: "{field}の値が正しくありません（{problem}）。",
  notASocket: "このアドレスはWebSocket用です。",
  emptyName: "名前には見える文字が1つ以上必要です。",
  longName: "名前は{characters}文字までです。",
  oddName: "名前に制御文字は使えません。",
  noToken: "先に席についてください。",
  badToken: "この卓にその席はありません。先に席についてください。",
  noTable: "卓がありません。リンクの誤りか、{days}日間使われず削除されました。",
  noRoute: "そのアドレスはありません。",
  tooLarge: "送れるのは{bytes}バイトまでです。",
  seatTooFast: "操作が速すぎます。{seconds}秒後にどうぞ。",
  addressTooFast: "同じ回線からの操作が多すぎます。{seconds}秒後にどうぞ。",
  tooManySockets: "この卓の接続は{most}までです。{seconds}秒後にどうぞ。",
  quotaSpent: "本日の無料枠を使い切りました。UTCの0時に戻ります。卓は無事です。",
  unavailable: "いま卓に接続・保存できません。少し待ってからどうぞ。",
  internal: "サーバーで問題が起きました。少し待ってからどうぞ。",
};

const PHRASES: Readonly<Record<string, string>> = { ...REFUSALS, ...GAME_REFUSALS };

/** A reason that a newer server has added is told in its English. */
export default function translate({ reason, details, message }: Refusal): string {
  return PHRASES[reason] ? fill(PHRASES[reason], relabelled(details)) : message;
}
