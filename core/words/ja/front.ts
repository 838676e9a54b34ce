import type { FrontWords } from "../en/front.ts";

export const front: FrontWords = {
  title: "友だちとクラップスやチンチロリン",
  what: "友だちとスマホで囲む、サイコロの卓。",
  tagline: "登録もインストールもお金も不要。",
  friends: "友だちと遊ぶ",
  howTo: "選んで、リンクを送るだけ",
  setUpGame: (game) => `${game}の設定`,
  phone: "このスマホで遊ぶ",
  study: "学ぶ・備える",
  passItRound: { name: "回して遊ぶ", line: "全ゲーム、1〜8人" },
  about: "このサイト",
  roomOf: (owner) => `${owner}の部屋`,
  places: "続きから",
  otherPlaces: (places) => `ほかの部屋と卓（${places}）`,
  standing: (wins) =>
    wins.length > 0 ? wins.map(([name, won]) => `${name} ${won}勝`).join("、") : "終わった試合はまだありません",
  company: (names) => `${names}と`,
  forget: (place) => `${place}を一覧から消す`,
  forgetYes: "消す",
  forgetWhy: "その卓の席を、チップごと手放します。",
  forgetRoomWhy:
    "その部屋の席を、チップや成績ごと手放します。オーナーなら部屋も手放すことになり、「席を別の端末へ」のリンクがなければ取り戻せません。",
  paste: {
    title: "リンクを貼る",
    why: "招待のリンクか、席をこのページに移すためのリンクを貼ってください。",
    label: "リンク",
    open: "開く",
    none: (host) => `${host}へのリンクが見つかりません。リンク全体をコピーして、もう一度貼ってください。`,
    elsewhere: (host) => `別のサイトのリンクです。ここは${host}なので、そのリンクはブラウザで開いてください。`,
  },
  noServer: {
    title: "いまは友だちとの卓を開けません",
    unreachable: "サーバーから応答がありません。圏外かもしれません。",
    quotaSpent: "本日の無料枠を使い切りました。UTCの0時に戻ります。",
    instead: "かわりに、このスマホで遊べます。ひとりでも、回しても。",
    yes: "このスマホで遊ぶ",
  },
};
