import type { SheetWords } from "../en/sheets.ts";
import { count, signed } from "../numbers.ts";
import { bowlGuide } from "./bowl-guide.ts";
import { casinoGuide } from "./casino-guide.ts";
import { listed, person } from "./grammar.ts";
import { refusals } from "./refusals.ts";
import { setup } from "./setup.ts";

export const sheets: SheetWords = {
  clock: (seconds) => `ほかの人が待っているときの持ち時間は${seconds}秒です。過ぎると、戻るまで離席になります。`,
  minimum: (chips) => `ミニマムは${count(chips)}です。`,
  maximum: (chips) => `マキシマムは${count(chips)}です。`,
  length: (rounds) => `${count(rounds)}回戦で表彰台です。`,
  noMoney: "チップは遊び用で、価値はありません。",

  refusals,
  setup,
  bowl: bowlGuide,
  casino: casinoGuide,

  menu: {
    seat: "名前の変更や退席は、自分の席をタップしてください。",
    pace: "速さ",
    paces: { relaxed: "ゆっくり", brisk: "速め", instant: "すぐ" },
    sound: "音と振動",
  },
  seat: {
    remove: (name) => `${name}を席から外す`,
    banAndLock: "出入り禁止にしてロック",
    removeOnly: (name) => `外しても、${name}はまた座れます。`,
    removeOrBan: (name) =>
      `外しても、${name}はまた座れます。出入り禁止は解くまで続き、ロックすると新しい人も座れません。`,
  },
  leave: {
    title: "退席する",
    named: (name) => `${name}が退席する`,
    kept: (name) => `${name}は順位に残ります。同じ名前で追加すれば戻れます。`,
    yes: "退席",
  },

  invite: {
    title: "友だちを招待",
    intro: "このリンクがあれば、誰でも観戦や参加ができます。",
    roomIntro: "ゲームを変えても、このリンクでいつでも部屋に来られます。リンクがあれば誰でも観戦や参加ができます。",
    onThisPhone: (seats) => `この卓はこのスマホにあるので、リンクはありません。${seats}人まで回して遊べます。`,
    lockedIntro: "部屋はロック中です。観戦は誰でもできますが、座れるのはここで遊んだことのある人だけです。",
    text: (game) => `一緒に${game}をやろう`,
    link: "リンク",
    copy: "リンクをコピー",
    scanToPlay: "読み取って参加",
    scanToWatch: "読み取って観戦。部屋はロック中です。",
    code: "リンクのQRコード",
  },
  move: {
    title: "席を別の端末へ",
    keep: "リンクを保存しておけば、このブラウザのデータが消えても席を取り戻せます。",
    intro: "別の端末でこのリンクを開いてください。持っている人はあなたとして遊べるので、人には見せないでください。",
  },
  rename: { title: "名前を変える", name: "新しい名前", save: "保存" },
  add: {
    name: "その人の名前",
    intro: "この端末で一緒に遊びます。席をタップすると、その人として操作できます。",
    add: "追加",
  },

  computers: {
    intro: "コンピューターも同じ公平なサイコロを振り、順番に親をします。違うのは張り方だけです。",
    tempers: {
      steady: { name: "堅実", line: "毎回同じ少額を張ります。" },
      bold: { name: "強気", line: "手持ちの5分の1を張ります。" },
      chaser: { name: "深追い", line: "負けているほど多く張ります。" },
    },
  },

  room: {
    manage: "部屋の管理",
    isOpen: "リンクがあれば誰でも座れます。",
    isLocked: "ロック中：ここで遊んだことのある人だけが座れます。",
    score: "ここまでの通算成績",
    player: "プレイヤー",
    won: "優勝",
    wonOf: (won, played) => `${played}戦${won}勝`,
    net: "収支",
    matches: "試合",
    noMatches: "通算成績は、最初の表彰台から始まります。",
    seeTable: "その卓を見る",
    strike: "取り消す",
    strikeWhy: "この試合を、その卓での続きも含めて通算成績から外します。元には戻せません。",
    people: "ここで遊んだ人",
    ban: "出入り禁止",
    unban: "禁止を解く",
    banWhy:
      "出入り禁止は、その人の端末と、そこで遊ぶ全員に効きます。別の端末から戻れないようにするには、部屋もロックしてください。",
    abandoned: (game) => `${game}、途中終了`,
    wonBy: (game, winners) => `${game}、優勝は${listed(winners)}`,
    name: "部屋の名前",
    rename: "名前を変える",
    lock: "ロックする",
    unlock: "ロックを外す",
    delete: "部屋を削除",
    deleteWhy: "部屋と通算成績、すべての卓を全員分削除します。元には戻せません。",
    deleteYes: "削除",
  },

  standings: {
    title: "順位",
    view: "表示",
    views: { match: "試合", score: "通算", rounds: "履歴", dice: "出目" },
    podium: "表彰台",
    host: "ホスト",
    owner: "オーナー",
    rack: (chips) => `手持ち${chips}`,
    staked: (chips) => `賭け${chips}`,
    unplaced: "未参加",
    noMatch: "まだ誰にも結果が出ていないので、試合には数えません。",
    change: "ゲームやルールを変える",
    settleUp: "精算",
    pays: (from, to, chips) => `${person(from)}から${person(to)}へ ${count(chips)}`,
    call: "表彰台を出す",
    rematch: (hasChips) => (hasChips ? "チップを配り直して再戦" : "再戦"),
    abandoned: "半分に届かずに終わった試合なので、優勝者はいません。チップの収支は数えます。",
    struck: "この試合は取り消されたので、この卓の結果はもう通算成績に入りません。再戦からは入ります。",
    copy: "結果をコピー",
    summary: (game, rounds) => `Dicehallの${game}、${count(rounds)}回戦の結果`,
  },

  story: {
    changes: (times) => (times > 0 ? `首位は${count(times)}回入れ替わりました。` : "首位の交代はありませんでした。"),
    forGood: (leader, round) => `${person(leader)}が${count(round)}回戦から首位を守り切りました。`,
    level: (winners) => `最後は${listed(winners.map(person))}が同点でした。`,
    behind: (gap, winners) => `${listed(winners.map(person))}まで、あと${count(gap)}でした。`,
    led: (round) => `あなたが最後に首位に立っていたのは${count(round)}回戦です。`,
    bestRound: (chips) => `あなたの最高は1回で${count(chips)}の勝ちです。`,
    moments: { comeback: "大逆転", hand: "最高の役", roll: "最長のロール", win: "最大の勝ち", streak: "絶好調" },
    cameBack: (player, low, end) => `${person(player)}が${signed(low)}から${signed(end)}まで巻き返しました。`,
    threw: (player, hand) => `${person(player)}が${hand}を出しました。`,
    rolled: (player, throws) => `${person(player)}が${count(throws)}投続けて振りました。`,
    won: (player, chips) => `${person(player)}が1回で${count(chips)}勝ちました。`,
    streak: (player, rounds) => `${person(player)}が負けなしで${count(rounds)}勝しました。`,
    share: "画像で共有",
    join: "次の試合はこちら",
    saved: "画像をダウンロードしました。",
  },

  history: {
    reading: "記録を読み込み中",
    round: (first, last = first) => (last > first ? `${count(first)}〜${count(last)}回戦` : `${count(first)}回戦`),
    replay: "再生",
    replayRound: (round) => `${round}回戦を再生`,
    again: "もう一度再生",
    retry: "もう一度試す",
    older: "もっと前",
    noRound: "この卓にその勝負はありません。",
    scores: "成績の推移",
    afterThrows: (throws) => `${throws}投目`,
    line: (name, now, high, low) => `${name}：現在 ${now}、最高 ${high}、最低 ${low}`,
    throws: "出目と、公平なサイコロの平均",
    key: "棒は実際の回数、白い印とかっこ内の数は期待値です。",
    tooFew: (throws) => `${count(throws)}投では、比べるにはまだ少なすぎます。`,
    ordinary: (throws, times) =>
      `ふつうの範囲です。公平なサイコロを${count(throws)}投すると、100回に約${times}回はこれ以上偏ります。`,
    unusual: (throws) =>
      `珍しい偏りです。公平なサイコロの${count(throws)}投でこれほど偏るのは、100回に1回未満です。それでも100卓に1卓ほどは起こります。`,
  },

  proof: {
    title: "サイコロは公平？",
    checked: [
      "この1投の前に、卓は秘密の数を封印しました。あとから変えることはできません。",
      "その数がいま公開され、封印と合うことをあなたの端末が確かめました。",
      "さらに端末が出目と配当を自分で計算し、同じ結果になりました。",
    ],
    mine: "この1投にはあなたの端末の乱数が入っているので、卓が出目を選ぶことはできませんでした。",
    theirs:
      "このページが見たかぎり、この1投にあなたの乱数は入っていません。記録と合うことは分かりますが、卓が出目を選んでいないと分かるのは、振った端末だけです。",
    nobodys: "この1投には誰の乱数も入っていないので、サーバーは前もって出目を知りえました。",
    noThrow: "出目は止まるたびにあなたの端末で検証され、チェックがつきます。",
    limits:
      "出目を先に知れるプレイヤーはいません。証明できないこと：サーバーは結果を見てから要求を断れます。また、自分が操る席やページの出目は選べます。",
    entered: "この卓は本物のサイコロの目を入力するので、出目の証明はありません。配当は検証できます。",
    onThisPhone:
      "この卓はこのスマホにあり、サイコロもこのスマホが振ります。記録は検証できますが、持ち主に対する証明にはなりません。",
    numbers: "数値を見る",
    seal: "封印（秘密の数のSHA-256）",
    link: "秘密の数",
    pool: "これまでの乱数のプール",
    entropy: "振った人の乱数",
    none: "なし",
    checkAll: "卓全体を検証",
    allWell: (entries, throws) => `記録${count(entries)}件、${count(throws)}投とすべての配当に問題はありません。`,
    download: "記録をダウンロード",
  },
};
