import { each, nameOf, ownNames, type Language, type Marks, type Scope, type TestPart } from "../language.js";
import { textsOf, type Syntax } from "../syntax.js";

const TEST = /^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)$/;
const TYPES = "class_declaration record_declaration enum_declaration interface_declaration annotation_type_declaration";

/** `@org.junit.Test(timeout = 1)` gives Test. */
const annotationsOf = (node: Syntax): string[] =>
  textsOf(node.part("modifiers")?.children.map((one) => one.child("name")?.tokens().at(-1)) ?? []);

const marksOf = (node: Syntax): Marks => ({
  skipped: annotationsOf(node).some((name) => /^(Disabled|Ignore)$/.test(name)),
  maySkip: annotationsOf(node).some((name) => /^(Disabled|Enabled)./.test(name)),
});

/** The tests of an abstract class or an interface are reported under the classes that extend it. */
const testClass = (node: Syntax, { suite }: Scope): TestPart =>
  node.part("interface") || node.part("modifiers")?.part("abstract")
    ? "holds no tests"
    : { suite: [...suite, nameOf(node) ?? ""], ...marksOf(node) };

function testMethod(node: Syntax, { group }: Scope): TestPart {
  const kind = annotationsOf(node).find((name) => TEST.test(name));
  return kind && group ? { name: nameOf(node) ?? "", dynamic: kind !== "Test", ...marksOf(node) } : "holds no tests";
}

export const language: Language = {
  tests: { ...each(TYPES, testClass), method_declaration: testMethod },
  skips: { method_invocation: (call) => /^assum(e[A-Z]|ingThat$)/.test(nameOf(call) ?? "") },
  strings: { string_literal: ({ children }) => textsOf(children).join("") },
  functions: each("method_declaration constructor_declaration compact_constructor_declaration", (node: Syntax) => ({
    name: nameOf(node),
    returns: node.child("type"),
    isConstructor: node.type !== "method_declaration",
    isAbstract: !node.child("body"),
  })),
  owners: each(TYPES, nameOf),
  imports: {
    import_declaration: ({ children: [path, asterisk] }) => [
      asterisk || !path?.child("scope")
        ? { module: path?.text ?? "", names: [] }
        : { module: path.child("scope")?.text ?? "", names: ownNames(path) },
    ],
  },
  names: {
    ...each(`${TYPES} method_declaration enum_constant annotation_type_element_declaration`, ownNames),
    record_declaration: (node) => [node, ...(node.child("parameters")?.children ?? [])].flatMap(ownNames),
    ...each("field_declaration constant_declaration", (node: Syntax) =>
      node.childrenAs("declarator").flatMap(ownNames),
    ),
  },
};
