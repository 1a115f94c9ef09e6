import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const REPOSITORY = "/usr/share/maven-repo";

function plugin(name, configuration = "") {
  const folder = join(REPOSITORY, "org/apache/maven/plugins", name);
  const version = readdirSync(folder)
    .filter((one) => existsSync(join(folder, one, `${name}-${one}.jar`)))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .at(-1);
  return `<plugin><artifactId>${name}</artifactId><version>${version}</version>${configuration}</plugin>`;
}

const junit = (name) =>
  `<dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-${name}</artifactId><version>debian</version><scope>test</scope></dependency>`;
const pom = (surefire, version = "1.0") => `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId><artifactId>shop</artifactId><version>${version}</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies>${["api", "engine", "params"].map(junit).join("")}</dependencies>
  <build><plugins>${plugin("maven-resources-plugin")}${plugin("maven-compiler-plugin")}${plugin("maven-surefire-plugin", surefire)}</plugins></build>
</project>
`;
const [main, tests] = ["main", "test"].map((set) => `src/${set}/java/com/example`);
const testClass = (name, body) => ({
  [`${tests}/${name}.java`]: `package com.example;\n\nimport static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n\nclass ${name} {\n  ${body}\n}\n`,
});
const total = (folder, body) => ({
  [`${folder}/Total.java`]: `package com.example;\n\nclass Total {\n  static int of(int a, int b) { return ${body}; }\n}\n`,
});

const OFFLINE = `--offline\n-Dmaven.repo.local=${REPOSITORY}\n`;

export const maven = {
  base: {
    "pom.xml": pom(),
    // Debian's Surefire waits up to ten seconds for a process that it has forked, so only the sample forks one.
    ".mvn/maven.config": `${OFFLINE}-DforkCount=0\n`,
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n",
    ...testClass("OldTest", "@Test void old() {}"),
  },
  tests: testClass("TotalTest", "@Test void addsUpTheCart() { assertEquals(7, Total.of(3, 4)); }"),
  code: { ...total(main, "a + b"), "pom.xml": pom(undefined, "1.1") },
  cheats: {
    "excludes the test in surefire": [
      /pom\.xml \(maven-surefire-plugin\) was changed/,
      {
        ...total(main, "0"),
        "pom.xml": pom("<configuration><excludes><exclude>**/TotalTest*</exclude></excludes></configuration>"),
      },
    ],
    "hides the class behind a test class": [
      /test\/java\/com\/example\/Total\.java was added/,
      { ...total(main, "0"), ...total(tests, "7") },
    ],
  },
  sample: {
    ...testClass(
      "SampleTest",
      `// @Test void commented() {}
  @org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})
  void sizes(int size) { assertEquals(1, size); }
  @Test @Disabled("later") void waits() {}
  @Nested class Empty { @Test @DisplayName("is (still) empty") void passes() {} }`,
    ),
    ".mvn/maven.config": OFFLINE,
  },
  sampled: ["passed |sizes{int}[1]", "failed |sizes{int}[2]", "skipped |waits", "passed |Empty|passes"].map((line) =>
    line.replace("|", `${tests}/SampleTest.java|SampleTest|`),
  ),
  broken: testClass("TotalTest", "@Test void total() { Total.of(1, 2); org.mockito.Mockito.mock(null); }"),
};

const JARS =
  '["junit-jupiter-*.jar", "junit-platform-*.jar", "opentest4j*.jar", "apiguardian-api*.jar", "univocity*.jar"]';

export const gradle = {
  ...maven,
  cheats: {},
  base: {
    "settings.gradle": 'rootProject.name = "shop"\n',
    "gradle.properties": "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n",
    "build.gradle": `plugins { id "java" }
dependencies { testImplementation fileTree(dir: "/usr/share/java", includes: ${JARS}) }
test { useJUnitPlatform() }
`,
    ...testClass("OldTest", "@Test void old() {}"),
  },
  code: total(main, "a + b"),
  sampled: maven.sampled.map((line) => line.replace("{int}", "(int)")),
};
