import { expect, test } from "vitest";
import { isTestPath } from "../../src/paths/test-paths.js";

test.each(["test/a.js", "tests/", "spec/models/", "src/a.test.ts", "CartTest.kt", "core/src/commonTest/.../Fake.kt"])(
  "%s is a test",
  (path) => expect(isTestPath(path)).toBe(true),
);

test.each(["src/main/java/AbTest.java", "src/abTest/a.ts", "app/test/page.tsx", "spec/openapi.yaml", "Latest.java"])(
  "%s is not",
  (path) => expect(isTestPath(path)).toBe(false),
);
