import fc from "fast-check";
import { expect, test } from "vitest";
import { HEAD } from "../../src/floors/green/head-run.js";
import { scenarios } from "../../src/floors/scenarios/index.js";
import { carries, coverageOf } from "../../src/floors/scenarios/match.js";
import { withIds } from "../../src/runners/identity.js";
import { changeOf, runOf } from "./support.js";

const ref = (title, status = "passed", file = "") => {
  const suite = title.split(" :: ");
  return { file, name: suite.pop(), suite, status };
};
const named = (name, id = "ZZ-9") => ({ id, name });
const results = (names, titles) =>
  coverageOf(
    names.map((name, index) => named(name, `FR-${index + 1}`)),
    titles.map((title) => ref(title)),
  ).map((row) => row.result);

test.each([
  ["A shopper sees the total.", "a shopper sees the total"],
  ["A shopper sees the total", "test_a_shopper_sees_the_total[eur-2]"],
  ["A shopper sees the total", "TestAShopperSeesTheTotal"],
  ["A shopper sees the total", "testAShopperSeesTheTotal(int, int)[1]"],
  ["A shopper sees the total", "cart :: A shopper :: sees-the-total at once"],
  ["A guest can’t log in", "test_a_guest_cant_login"],
  ["A guest can't log in", "test_a_guest_can_t_log_in"],
  ["Café größe ändern", "cafe_grosse_andern"],
  ["Покупатель видит итог", "test_покупатель_видит_итог"],
  ["合計を表示する", "カートの合計を表示すること"],
  ["用户登录", "test用户登录"],
  ["Signs in with OAuth2", "signs_in_with_oauth_2"],
  ["2 items cost 1.5 euros", "test2ItemsCost1_5Euros"],
])("%s is carried by %s", (name, title) => expect(carries(ref(title), named(name))).toBe(true));

test.each([
  ["sees the total", "sees the totals"],
  ["sees the total", "oversees the total"],
  ["sees the total", "sees the"],
  ["sees the total", "never sees the total"],
  ["runs Java", "it runs JavaScript"],
  ["a guest can", "a guest can't"],
  ["costs 15", "costs 1.5"],
  ["costs 1", "costs 1.5"],
  ["5 items", "2.5 items"],
  ["カート", "カード"],
  ["sees the total", "test/sees-the-total.test.ts :: works"],
  ["sees the total", "tests.test_sees_the_total.TestCart :: test_works"],
  ["!!!", "anything"],
])("%s is not carried by %s", (name, title) => expect(carries(ref(title), named(name))).toBe(false));

test.each([
  ["FR-1", ["[FR-1] adds", "test_fr_1_adds", "TestFR1AShopperAdds", "FR-1: 2 items", "FR-1 :: 2 items", "FR–1"], true],
  ["FR-1", ["FR-10", "FR-1.2", "test_fr_1_2", "NFR-1", "FR-1a", "FR-1A"], false],
  ["FR-12", ["FR-1.2", "FR-1 :: 2 items"], false],
  ["1.2", ["1.2 adds", "test_1_2_adds", "meets requirement 1.2"], true],
  ["1.2", ["rounds 1.2 down", "1.2.3 adds", "12 items"], false],
  ["1", ["1 item", "adds 1"], false],
])("the id %s in %j: %s", (id, titles, carried) => {
  expect(titles.filter((title) => carries(ref(title), named("other", id)) !== carried)).toEqual([]);
});

test("the file's name carries nothing", () => {
  expect(carries(ref("works", "passed", "sees-the-total.test.js"), named("sees the total"))).toBe(false);
});

test("any name is carried in each case style, but not with a letter more", () => {
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const names = fc.array(fc.stringMatching(/^[a-z]{2,8}$/), { minLength: 1, maxLength: 6 });
  const property = fc.property(names, (words) => {
    const scenario = named(words.join(" "));
    for (const title of [`test_${words.join("_")}`, words.join("-"), `Test${words.map(capital).join("")}`]) {
      expect(carries(ref(title), scenario)).toBe(true);
      expect(carries(ref(`${title}x`), scenario)).toBe(false);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a pass hides no failure, and a skip proves nothing", () => {
  const tests = [ref("pays"), ref("pays twice", "failed"), ref("ships", "skipped")];
  expect(coverageOf([named("pays"), named("ships", "B")], tests).map((row) => row.result)).toEqual([
    "failed",
    "skipped",
  ]);
});

test("a test of the longer scenario does not prove the shorter", () => {
  const names = ["sees the total", "sees the total with tax", "no guest sees the total"];
  expect(results(names, ["sees the total with tax", "FR-3 sees the total"])).toEqual(["missing", "passed", "passed"]);
  expect(results(names, ["sees the total"])).toEqual(["passed", "missing", "missing"]);
});

test("scenarios that differ only in signs or ids are told apart", () => {
  expect(results(["total > 5", "total < 5"], ["total > 5"])).toEqual(["passed", "missing"]);
  expect(results(["builds C", "builds C++"], ["builds C++"])).toEqual(["missing", "passed"]);
  expect(results(["bad input", "bad input"], ["FR-2 bad input"])).toEqual(["missing", "passed"]);
});

test("a gap names the nearest test", () => {
  const tests = [ref("a shopper pays"), ref("cart :: shopper sees total"), ref("the admin sees the log")];
  expect(coverageOf([named("A shopper sees the total")], tests)[0].nearest).toBe("cart > shopper sees total");
});

test("a scenario whose test skips itself is said to be skipped, and not to be missing", () => {
  const change = changeOf({ duty: "tests", scenarios: { own: [named("Adds up")], others: [], earlierTests: [] } });
  const run = runOf({ tests: withIds([ref("adds up", "skipped", "a.test.js")]) });
  expect(scenarios.judge(change, new Map([[HEAD, run]]))).toMatchObject([
    { severity: "refuse", message: expect.stringContaining("was skipped in a clean checkout: a.test.js > adds up") },
  ]);
});
