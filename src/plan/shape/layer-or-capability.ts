import { pathsIn } from "../fields/paths.js";
import type { Facts } from "../kind/facts.js";
import type { Statement } from "../markdown/statements.js";
import type { Shape } from "../types.js";
import { TEST_COMMAND } from "../vocabulary.js";
import { withoutBrackets, withoutCode } from "../words.js";
import { isBarrel, isSurface, layerOf } from "./layers.js";
import type { Place } from "./places.js";
import * as words from "./vocabulary.js";

/** `whole` goes in where a user or caller does, `code` calls a function, and `inner` is a unit test by its own words. */
type TestLevel = "whole" | "code" | "inner";

const WHOLE_FILE = /e2e|end.to.end|system|acceptance|requests\/|\.feature$|playwright|cypress|\.cy\./i;
const PUBLIC = /\bpublic (?:api|interface)|\bimport\b|\bexported\b/i;
const UNIT_TEST =
  /^(?:add |write |an? )?(?:unit|model|snapshot|table.driven).(?:tests?|specs?)\b|\b(?:spec|tests?)\/(?:models|services|unit)\/|^(?:mock|snapshot of) |^.{0,6}(?:单元测试|単体テスト|단위 테스트)|^(?:prueba|teste) unit/im;
const ONLY_RUNS_TESTS = new RegExp(`^(?:${TEST_COMMAND}|tests? pass|compiles)`, "i");
// Other scripts and accents pass too: the words here are only English.
const USER_ACT =
  /\b(?:see|open|click|tap|press|run|visit|submit|enter|type|choose|select|send|log|sign|upload|show|page|screen|user|get|post|put|curl|request|print|exit|answer|receive)(?:s|ed|ing|n)?\b|[À-ž\u3040-\ud7ff]/i;

const hasWholeTestFile = ({ tests }: Facts): boolean => tests.some((path) => WHOLE_FILE.test(path));

/** Whether its test uses a library as the library's users do. */
const usesThePackage = ({ e2eTest }: Facts): boolean =>
  /\bpublic (?:api|interface)|\b(?:import|require)s? the (?:package|library|gem|crate)/i.test(e2eTest);

const NAMES_FUNCTION = /\w\(\)|\b(?:function|method)s?\b/i;

/** A tested function that no later unit builds on is there for a library's users, so it is no layer of anything. */
function isPublicFunction({ title, sources, tests }: Facts, place: () => Place): boolean {
  const isExported = sources.some((path) => isBarrel(path) && path.split("/").length <= 2);
  if (tests.length === 0 || !(isExported || NAMES_FUNCTION.test(title))) return false;
  const { feedsLater, subjectFeedsLater, isWiredLater } = place();
  return !feedsLater && !subjectFeedsLater && !isWiredLater;
}

/** What a unit's own end-to-end test or demo exercises, if it has one. */
function testLevelOf(facts: Facts): TestLevel | undefined {
  const { e2eTest, statements } = facts;
  if (hasWholeTestFile(facts) || WHOLE_FILE.test(e2eTest) || PUBLIC.test(e2eTest)) return "whole";
  if (e2eTest === "") return undefined;
  if (UNIT_TEST.test(e2eTest)) return "inner";
  if (!statements.some(({ label }) => /^demo/i.test(label))) {
    if (USER_ACT.test(e2eTest.replace(/`[\w.]+\([^`]*`/g, ""))) return "whole";
    return /\bmocked\b/i.test(e2eTest) ? "inner" : "code";
  }
  // A demo that can only run tests has nothing to show.
  return e2eTest.split("\n").every((row) => row === "" || row.startsWith("#") || ONLY_RUNS_TESTS.test(row))
    ? "inner"
    : "whole";
}

/** Whether a sign shows, and its points: above zero for a layer, below for a capability. */
type Sign = [shows: boolean, points: number];

/** A framework serves such a file as soon as it exists. */
const ROUTED_PAGE = /(?:^|\/)(?:pages\/|\+?page\.\w+$)/;

const modifiesInWords = ({ label, value }: Statement): boolean =>
  /^modify$/i.test(label) && pathsIn(value).length === 0;

function fileSigns({ paths, sources, tests, created, statements }: Facts, files: readonly string[]): Sign[] {
  const isNew = new Set([...created, ...files.filter((path) => /migrat/i.test(path))]);
  // No code that exists comes to use them, so a new component is on no screen yet.
  const isLoose = files.length > 0 && files.every((path) => isNew.has(path)) && !statements.some(modifiesInWords);
  const isBehind =
    files.length > 0 && !files.some((path) => isSurface(path) && !(isLoose && /(?:^|\/)components\//.test(path)));
  return [
    [isBehind, 1],
    [isBehind && files.some(layerOf), 2],
    [isLoose, 2],
    [files.length > 3, -1],
    [created.some((path) => ROUTED_PAGE.test(path)), -3],
    [sources.length === 0 && paths.length > tests.length, -2],
  ];
}

const placeSigns = (place: Place): Sign[] => [
  [place.waitsForSurface, 2],
  [place.feedsLater, 1],
  [place.subjectFeedsLater, 1],
  [place.isWiredLater, 1],
  [place.isEarly, 1],
  [place.followsSurface, -1],
  [place.isReworked, -1],
  [place.isLast, -2],
];

/** A title without its file names, and its main noun. `LoanRepository` names a layer as "loan repository" does. */
function wordsOf(title: string): { plain: string; noun: string } {
  const plain = title.replace(/[\w./-]+\.[a-z]+\b|`/g, "").replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ");
  const [subject = ""] = withoutBrackets(plain).split(/ (?:for|in|to|with|from|[–—-]) |: /, 1);
  return { plain, noun: subject.slice(subject.lastIndexOf(" ") + 1) };
}

function titleSigns(title: string): Sign[] {
  const { plain, noun } = wordsOf(title);
  return [
    [words.LAYER.test(plain), 3],
    [words.PIECE.test(noun) || words.LAYER.test(noun), 2],
    [words.CODE_NAME.test(title) || pathsIn(title).length > 0, 2],
    [words.MAKING.test(title), 1],
    [words.WIRING.test(plain), -2],
    [words.NO_NEW_PIECE.test(title), -2],
    [words.EFFECT.test(plain), -2],
  ];
}

function stepSigns(steps: readonly string[]): Sign[] {
  const prose = steps.map(withoutCode);
  const count = (pattern: RegExp): number => prose.filter((step) => pattern.test(step)).length;
  const onSurface = count(words.SURFACE);
  return [
    [count(words.PIECE) + count(words.LAYER) > 2 * onSurface, 1],
    [onSurface > 0, -1],
    [count(words.WIRING) > 0, -1],
    [count(words.TRIED_AS_A_USER) > 0, -1],
    [steps.some((step) => words.ROUTE_OR_FLAG.test(step) && !/^run/i.test(step)), -1],
  ];
}

/** Only a unit test given as the end-to-end one is worth this much alone. */
const POINTS_FOR_A_LAYER = 5;
const MOST_STEPS = 60;
const MOST_CHARS = 300;

/**
 * What the test exercises and which layers the files span settle most slices.
 * Otherwise it takes several signs together to call a unit a layer.
 */
export function layerOrCapability(facts: Facts, place: () => Place): Shape {
  const { sources, statements, isSlice } = facts;
  const title = facts.title.slice(0, MOST_CHARS);
  const files = sources.filter((path) => !isBarrel(path));
  const layers = new Set(files.map(layerOf).filter(Boolean));
  const spans = layers.size > 1;
  const reach = testLevelOf(facts);
  const isInner = !spans && layers.has("inner");
  const isShown = reach === "whole" && (hasWholeTestFile(facts) ? files.some(isSurface) : spans && layers.has("view"));
  if (words.BACK_END.test(title) && place().isBackHalf) return "layer";
  if (isShown) return "capability";
  if (usesThePackage(facts) && !place().waitsForSurface) return "capability";
  if (words.onlyNamesLayer(title)) return "layer";
  const isForLater = statements.some(
    ({ label, value }) => words.DELIVERS.test(label) && words.UNREACHED.test(value.slice(0, MOST_CHARS)),
  );
  if (isForLater && !hasWholeTestFile(facts) && !files.some(isSurface)) return "layer";
  const hasActor = words.ACTOR.test(title);
  if (hasActor && !(isInner && reach === "inner")) return "capability";
  if (reach === "whole") {
    const namesItsLayer = isInner && words.LAYER.test(wordsOf(title).noun) && !words.EFFECT.test(title);
    return namesItsLayer && (place().waitsForSurface || place().isEarly) ? "layer" : "capability";
  }
  // To call a function is to test a library from end to end, but not a product that has screens or commands.
  if (reach === "code" && !place().waitsForSurface) return spans ? "capability" : "unknown";

  if (reach !== "inner" && isPublicFunction(facts, place)) return "unknown";

  const steps = statements.slice(0, MOST_STEPS).map(({ text }) => text.slice(0, MOST_CHARS));
  const isPromised = steps.some((step) => words.PROMISE.test(step));
  const signs: Sign[] = [
    [reach === "inner", 6],
    [reach === "code", -2],
    [steps.some((step) => words.UNREACHED.test(step)), 3],
    [spans, -1],
    [hasActor || isPromised, -4],
    // In a slice plan a layer is an error, so it takes more to call a slice one.
    [isSlice, -1],
    ...fileSigns(facts, files),
    ...placeSigns(place()),
    ...titleSigns(title),
    ...stepSigns(steps),
  ];
  const score = signs.reduce((sum, [shows, points]) => sum + (shows ? points : 0), 0);
  if (score >= POINTS_FOR_A_LAYER) return "layer";
  return spans && reach !== "inner" ? "capability" : "unknown";
}
