import { listed } from "../../../../words/ja/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { PlanWords } from "../en/plan.ts";
import { practice } from "./practice.ts";

export const plan: PlanWords = {
  title: "プラン",
  practice,
  cannotOpen: "このリンクは使えません",
  toLab: "ラボで開く",
  change: "条件を変える",
  table: (min, odds, max) => `最低額${count(min)}、${max ? `上限${count(max)}、` : ""}オッズ${odds}`,
  noPlan: "このテーブルでは書かれたとおりに賭けられないため、プランは作れません。テーブルか戦略を変えてください。",

  bring: "持っていく額",
  cost: "平均の損",
  counting: "計算しています…",
  needs: (chips) => `10回に9回すべての賭けをまかなうには、${count(chips)}が必要です。`,
  planFor: (chips) => `${count(chips)}で計画する`,
  hourly: (chips) => `資金が足りているあいだ、1時間あたりの損は${chips}です。`,
  reached: (share) => `目標に届く確率は${share}です。`,
  noSystem: "どんな戦略でも、カジノの優位は変わりません。",

  about: "あらまし",
  arrive: "席に着いたら",
  bets: "賭け方と言い方",
  buyIn: "現金をテーブルに置いて「チェンジ、プリーズ」",
  selfService: (bets) => `${listed(bets)}は、何も言わずに自分で置きます。`,
  requests: {
    bet: (bets) => `「${bets}、お願いします」`,
    odds: (bets) => `「${bets}、お願いします」`,
    press: (bets) => `「プレスして、${bets}」`,
    lower: (bets) => `「減らして、${bets}」`,
    down: (bets) => `「${bets}を下げてください」`,
    on: (bets) => `「${bets}はオンで」`,
    off: (bets) => `「${bets}はオフで」`,
  },
  oddsOn: (chips, number) => `${number}にオッズ${count(chips)}`,
  buy: (chips, number) => `${number}をバイで${count(chips)}`,
  lay: (chips, number) => `${number}をレイで${count(chips)}`,
  colourUp: "帰るときは「カラーアップ、プリーズ」",

  wins: (stake, wins) => `${count(stake)}で配当${count(wins)}`,
  afterCommission: "バイとレイの配当は、手数料を引いた額です。",
  firePoints: (bet, points) => `${bet}（${points}ポイント）`,

  leave: "やめどき",
  atGoal: (chips) => `${count(chips)}に届いたら席を立つ。`,
  after: (length) => `${length}で席を立つ。`,
  whenSpent: (chips) => `次の賭けが払えなくなったら席を立つ。${count(chips)}より買い足さない。`,

  print: "印刷",
  link: "このプランのリンク",
  copy: "リンクをコピー",
};
