import type { CasinoReason } from "../../../worker/rules/games/casino-craps/reasons.ts";

export const REFUSALS: Record<CasinoReason, string> = {
  oneAtATime: "ほかの人も賭けているので、1投ずつ振ってください。",
  timeToBet: "まだ賭けている人がいます。{seconds}秒後か、全員の準備ができたら振れます。",
  notHere: "この卓のルールに{label}はありません。",
  comeOutOnly: "{label}はカムアウトのときだけ賭けられます。",
  pointOnly: "{label}はポイントが決まってから賭けられます。",
  travelsOnly: "{label}には直接賭けられません。ドントカムがここへ移ります。",
  newHandOnly: "{label}はシューターの1投目の前だけ賭けられます。",
  afterSevenOnly: "{label}はシューターの1投目の前か、7の直後だけ賭けられます。",
  committed: "{label}は勝負がつくまで下げられません。",
  needsFlat: "{label}には元の賭けが必要で、下げるときも一緒です。",
  oddsLimit: "元の賭けが{flat}なので、{number}のオッズは{limit}までです。",
  multiples: "{label}は{shares}等分されるので、{shares}の倍数で賭けてください。",
  tooSmall: "{label}は{amount}ではチップ1枚も勝てません。{least}以上にしてください。",
  notCallable: "{label}は常に有効で、オン・オフできません。",
  nothingToCall: "{label}には賭けていません。",
};
