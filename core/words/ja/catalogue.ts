import type { Catalogue } from "../en/catalogue.ts";

export const catalogue: Catalogue = {
  chinchirorin: { name: "チンチロリン", line: "丼にサイコロ3つ。シーロー、カイジ式など。" },
  craps: { name: "クラップス", line: "サイコロ2つ、チップなし。7より先にポイントを。" },
  "casino-craps": { name: "カジノクラップス", line: "本場の卓。配当はすべて解説つき。" },
};
