import type { FrontWords } from "../en/front.ts";

export const front: FrontWords = {
  tagline: "リンクひとつで友だちとサイコロ。登録もインストールもお金も不要です。",
  friends: "友だちと遊ぶ",
  howTo: "タップで開始",
  setUp: "設定",
  setUpGame: (game) => `${game}の設定`,
  alone: "ひとりで",
  parts: {
    challenge: { name: "ひとりで勝負", line: "チンチロリンで5人に挑む" },
    learn: { name: "クラップス入門", line: "5つの短いレッスンとドリル" },
    lab: { name: "戦略を試す", line: "チップはどれだけもつ？" },
  },
  roomOf: (owner) => `${owner}の部屋`,
  places: "あなたの部屋と卓",
  company: (names) => `${names}と`,
  forget: (place) => `${place}を一覧から消す`,
  forgetYes: "消す",
  forgetWhy: "このブラウザから席の記録を消します。ほかの人はそのまま遊べます。",
};
