import { expect, test } from "vitest";
import { initialsOf, splitAtDifference } from "../../web/ui/pieces/initials.ts";

const NAMES = ["Christopher A", "Christopher B", "christina", "Jo", "Jo 2", "👩🏽‍🚀 Mo", "田中 一郎", "田中 花子", "…"];

test("initials tell everyone at a table apart", () => {
  const initials = NAMES.map((name) => initialsOf(name, NAMES));
  expect(initials).toEqual(["CA", "CB", "CI", "J", "J2", "👩🏽‍🚀", "田一", "田花", "?"]);
});

test("a name is split where it starts to differ from every other", () => {
  expect(splitAtDifference("Christopher B", NAMES)).toEqual(["Christopher ", "B"]);
  expect(splitAtDifference("christina", NAMES)).toEqual(["christ", "ina"]);
  expect(splitAtDifference("Aki", NAMES)).toEqual(["", "Aki"]);
});
