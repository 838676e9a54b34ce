import type { CasinoGuideWords } from "../en/casino-guide.ts";
import { count } from "../numbers.ts";

export const casinoGuide: CasinoGuideWords = {
  flow: "シューターの1投目がカムアウトです。7か11でパスラインの勝ち、2・3・12で負け。それ以外はポイントになり、7より先にもう一度出せば勝ちです。",
  craplessFlow:
    "シューターの1投目がカムアウトです。7でパスラインの勝ち。それ以外はすべてポイントになり、7より先にもう一度出せば勝ちです。",
  hand: "ポイントのあるときに7が出るまで、同じ人が振ります。誰でも毎回賭けられます。",
  howTo:
    "チップを選んで場所をタップします。額は端数の出ない数に揃います。好きな額にしたいときやオン・オフは、「?」を選んでタップするか、長押ししてください。",
  thisTable: "この卓のルール",
  bet: "賭け",
  pays: "配当",
  edge: "控除率",
  exactly: (fraction) => `正確には ${fraction}`,
  see: (bet) => `${bet}を見る ›`,
  yourEdge: "マイナスです。1投目を乗り切ったこの賭けは、いまはあなたが有利です。",
  edgeMeans: "控除率は、1回の決着で平均して失う割合です。",

  needsLabel: "条件",
  needs: {
    pass: "カムアウトで7か11、または7より先にポイント。カムアウトの2・3・12は負けです。",
    craplessPass: "カムアウトで7、または7より先にポイント。",
    dontPass: (bar) =>
      `カムアウトで2・3・12（${bar}は引き分け）、またはポイントより先に7。カムアウトの7・11は負けです。`,
    come: "次の1投を自分のカムアウトとするパスラインです。数字が出たらそこへ移ります。",
    dontCome: "次の1投を自分のカムアウトとするドントパスです。数字が出たらそこへ移ります。",
    number: (number) => `7より先に${number ?? "ポイント"}。`,
    seven: (number) => `${number ?? "ポイント"}より先に7。`,
    hard: (number) => `7やほかの${number}より先に、${number / 2}のゾロ目。`,
    totals: (totals) => `次の1投で ${totals}。`,
    sevenPushes: "7なら賭け額が戻ります。",
    split: (shares) => `賭け額は${shares}等分されます。下の配当は全体に対するものです。`,
    faces: (faces) => `次の1投で ${faces}（順不同）。`,
    fire: "セブンアウトまでに、4種類以上のポイントを成功。",
    sweep: (totals) => `7より先に ${totals} のすべて。`,
  },
  on: (totals) => `（${totals}）`,
  forPoints: (points) => `（${points}種類）`,
  lessCommission: { stake: "、手数料は賭け額の5%", win: "、手数料は勝ち額の5%" },
  limit: (most) => `ここには${count(most)}まで置けます。`,
  amount: "額を指定",
  set: "決定",
  typeAmount: "チップの数を整数で入力してください。",
  working: "有効",
  calls: { usual: "通常", on: "オン", off: "オフ" },
  usuallyOn: "通常は毎回有効です。",
  usuallyOff: "通常はカムアウトでオフです。",

  moreTitle: "その他の賭け",
  across: "アクロス",
  inside: "インサイド",
  playStrategy: "戦略で遊ぶ",
  coach: "コーチ",
};
