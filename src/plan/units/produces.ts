import { fieldValues, type Statement } from "../markdown/statements.js";
import { exactly, unique } from "../words.js";
import { pathsIn } from "./paths.js";
import { OPTIONAL } from "./vocabulary.js";

const PRODUCES = exactly("produces|exports|产出|生成物|산출물|produce|produz");
const CONSUMES = exactly("consumes|uses|消费|consume|consome");
const KEYWORD = /^(?:(?:export|pub|public|async|function|class|def|func|fun|fn|type|interface|const|struct|enum) )+/;
const NAME = /^(?:[A-Za-z_]\w*(?:\.|::|#))*([A-Za-z_]\w+)(?:$|\(|<\w|: | = | \{)/;

/** The names in the code spans that open a value as a plain list. Whatever follows other words may be an aside. */
function leadingNames(value: string): string[] {
  const names: string[] = [];
  if (OPTIONAL.test(value.replace(/`[^`]*`/g, ""))) return names;
  for (const [, code = ""] of value.matchAll(/(?:[ ,;、]|and ){0,6}`([^`]+)`/gy)) {
    const name = NAME.exec(code.slice(0, 200).replace(KEYWORD, ""))?.[1];
    if (name && pathsIn(code.split("(", 1)[0]!).length === 0 && !/Xxx|XXX/.test(name)) names.push(name);
  }
  return names;
}

export const producedNames = (statements: readonly Statement[]): string[] =>
  unique(fieldValues(statements, PRODUCES).flatMap(leadingNames));

export const consumedNames = (statements: readonly Statement[]): string[] =>
  unique(fieldValues(statements, CONSUMES).flatMap(leadingNames));
