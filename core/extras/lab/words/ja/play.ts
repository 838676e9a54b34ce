import { count } from "../../../../words/numbers.ts";
import type { PlayWords } from "../en/play.ts";

export const play: PlayWords = {
  choose: "戦略を選ぶ",
  unit: (chips) => `この卓では、1単位は${count(chips)}チップです。`,
  place: "賭ける",
  auto: "自動",
  stop: "停止",
  close: "戦略を使うのをやめる",
  proposed: (bet, amount) => `${bet}に${count(amount)}`,
  changes: (many) => `${count(many)}か所の賭けを変更`,
  playing: "自動で進行中",
  ready: "準備完了",
  stopped: "やめる条件に到達",
  goal: "目標に到達",
  refused: "この卓では賭けられません。タップで理由",
  lacking: "一部は賭けられません。タップで理由",
  short: "チップが足りません",
};
