import { fieldValues, type Statement } from "../markdown/statements.js";
import { OPTIONAL } from "../vocabulary.js";
import { anyOf, exactly, unique, withoutCode } from "../words.js";
import { pathsIn } from "./paths.js";

const PRODUCES = exactly("produces|exports|产出|生成物|산출물|produce|produz");
const CONSUMES = exactly("consumes|uses|消费|consume|consome");
const KEYWORD = /^(?:(?:export|pub|public|async|function|class|def|func|fun|fn|type|interface|const|struct|enum) )+/;
const NAME = /^(?:[A-Za-z_]\w*(?:\.|::|#))*([A-Za-z_]\w+)(?:$|(?:<[^()]*>)?\(|: | = | \{)/;

/** A file such as `report.pdf`, a test or a stand-in for a name. */
const NO_NAME = /^[\w.]+\.[a-z\d]{2,5}$|^(?:test_|Test[A-Z])|Xxx|XXX/;
/** The floor looks for names in product code, where these will not be. */
const NOT_IN_CODE = anyOf("removed|deleted|no longer|fixtures?|(?:test|spec) (?:helpers?|util\\w*|doubles?)|test.only");

/** The names in the code spans that open a value as a plain list. Whatever follows other words may be an aside. */
function leadingNames(value: string): string[] {
  const names: string[] = [];
  const words = withoutCode(value);
  if (OPTIONAL.test(words) || NOT_IN_CODE.test(words)) return names;
  for (const [, code = ""] of value.matchAll(/(?:[ ,;、]|and ){0,6}`([^`]+)`/gy)) {
    const declared = code.slice(0, 200).replace(KEYWORD, "");
    // `Promise<Order>` only uses a name, and `class Stack<T>` makes one.
    const name = NAME.exec(KEYWORD.test(code) ? declared.replace(/<.*/, "") : declared)?.[1];
    if (name && pathsIn(code.split("(", 1)[0]!).length === 0 && !NO_NAME.test(declared)) names.push(name);
  }
  return names;
}

export const producedNames = (statements: readonly Statement[]): string[] =>
  unique(fieldValues(statements, PRODUCES).flatMap(leadingNames));

export const consumedNames = (statements: readonly Statement[]): string[] =>
  unique(fieldValues(statements, CONSUMES).flatMap(leadingNames));
