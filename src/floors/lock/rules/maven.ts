import { posix } from "node:path";
import { syntaxOf } from "../../../source/read.js";
import { mixed, settings, shadow, type LockRule, type Parts } from "./rule.js";

// Besides test runners and linters, those that can run anything during the build.
const PLUGINS =
  /<artifactId>([\w-]*(?:surefire|failsafe|antrun|exec-maven|gmaven|groovy-maven|checkstyle|spotless|spotbugs|pmd)[\w-]*)</;
const PROPERTIES =
  /^(skip|skipTests|skipExec|test|groups|excludedGroups|argLine|jvm|(maven\.test|surefire|checkstyle|spotless|spotbugs|pmd)\..*)$/;
const ELEMENTS = /^(testSourceDirectory|testOutputDirectory|testResources|testExcludes|testIncludes|extension)$/;

async function pomParts(text: string): Promise<Parts> {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser({ xmlns: false });
  const parts: Record<string, string> = {};
  const open = [{ name: "", inner: "" }];
  const add = (piece: string): void => {
    const element = open.at(-1);
    if (element) element.inner += piece.trim();
  };
  parser.on("opentag", ({ name }) => open.push({ name, inner: "" }));
  parser.on("text", add);
  parser.on("cdata", add);
  parser.on("closetag", () => {
    const { name = "", inner = "" } = open.pop() ?? {};
    const parent = open.at(-1)?.name;
    const part =
      (name === "plugin" && PLUGINS.exec(inner)?.[1]) ||
      (name === "dependency" &&
        /junit|testng|assertj|hamcrest/.test(inner) &&
        inner.includes("<systemPath>") &&
        "source of the test library") ||
      (name === "relativePath" && /(?<!pom)\.xml$/.test(inner) && "parent") ||
      (name === "profile" && /surefire|skipTests|maven\.test/.test(inner) && "profile") ||
      ((parent === "properties" ? PROPERTIES : ELEMENTS).test(name) && name);
    if (part) parts[part] = `${parts[part] ?? ""}${open.map((element) => element.name).join("/")}:${inner}`;
    add(`<${name}>${inner}</${name}>`);
  });
  try {
    parser.write(text.trimStart()).close();
    return parts;
  } catch {
    return undefined;
  }
}

export const mavenLocks: LockRule[] = [
  settings(
    /(^|\/)(\.mvn\/.*|mvnw|junit-platform\.properties|testng\.xml|META-INF\/services\/org\.(junit|testng)\..*)$|(^|\/)target\/(test-)?classes\//,
  ),
  settings(/(^|\/)src\/\w+\/\w+\/(org\/(junit|testng|assertj|hamcrest|opentest4j|apache\/maven\/surefire)|junit)\//),
  mixed(/(^|\/)pom\.xml$/, pomParts),
  // Test classes and resources come first on the class path.
  shadow(
    /(^|\/)src\/test\//,
    async ({ path, trees }) => {
      if (await trees.after.has(path.replace(/(^|\/)src\/test\//, "$1src/main/"))) return true;
      if (!/(?<!Tests?)\.java$/.test(path)) return false;
      const top = path.slice(0, path.indexOf("src/test/"));
      const { name } = posix.parse(path);
      for (const other of await trees.before.paths()) {
        if (!other.startsWith(`${top}src/test/`) || !other.endsWith(".java")) continue;
        const text = (await trees.before.read(other)) ?? "";
        if (!text.includes(name)) continue;
        const words = (await syntaxOf(other, text))?.find("identifier", "type_identifier");
        if (words?.some((word) => word.text === name) ?? true) return true;
      }
      return false;
    },
    true,
  ),
];
