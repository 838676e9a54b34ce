import type { CasinoGuideWords } from "../en/casino-guide.ts";
import { count } from "../numbers.ts";

export const casinoGuide: CasinoGuideWords = {
  flow: "シューターの1投目がカムアウトです。7か11でパスラインの勝ち、2・3・12で負け。それ以外はポイントになり、7より先にもう一度出せば勝ちです。",
  craplessFlow:
    "シューターの1投目がカムアウトです。7でパスラインの勝ち。負けはなく、2・3・11・12もほかの目と同じくポイントになり、7より先にもう一度出せば勝ちです。ドント側の賭けはありません。",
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
    craplessPass: "カムアウトで7、または7より先にポイント。2・3・11・12もポイントになります。",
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
  lessCommission: (rate, of) => `、手数料は${of === "stake" ? "賭け額" : "勝ち額"}の${rate}`,
  commission: {
    "on-win": (rate) => `バイとレイの手数料は${rate}で、勝ったときだけ引かれます。`,
    "up-front": (rate) =>
      `「前払い」では、バイとレイの手数料${rate}を賭けるときに払います。負ければ賭けと一緒に失い、賭けを下げれば戻ります。`,
  },
  final: {
    text: {
      put: "この賭けは、置いたら下げることも戻すこともできません。決着まで残ります。",
      down: "一度下げると、「戻す」でも置き直せません。",
    },
    yes: { put: "置く", down: "下げる" },
  },
  least: (least) => `最低額は${count(least)}です。`,
  limit: (most) => `ここには${count(most)}まで置けます。`,
  amount: "額を指定",
  set: "決定",
  typeAmount: "チップの数を整数で入力してください。",
  working: "有効",
  calls: { usual: "通常", on: "オン", off: "オフ" },
  usuallyOn: "通常は毎回有効です。",
  usuallyOff: "通常はカムアウトでオフです。",

  moreTitle: "その他の賭け",
  groups: {
    numbers: "数字への賭け",
    big: "ビッグ6・8",
    hops: "ホップ",
    bonus: "ボーナス",
  },
  families: { lay: "レイ", lose: "ルーズ", buy: "バイ", come: "プット" },
  marked: (totals) => `7のあとに出た目：${totals || "なし"}`,
  made: (points) => `成功したポイント：${points || "なし"}`,
  receipts: "明細",
  across: "アクロス",
  inside: "インサイド",
  playStrategy: "戦略で遊ぶ",
  coach: "コーチ",
};
