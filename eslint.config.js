import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// Imports point inwards: a folder of src/ may use its own layer, and those before it.
const layers = [
  ["text", "process", "paths", "secrets"],
  ["plan", "sandbox", "source"],
  ["agents", "runners"],
  ["pipeline", "floors"],
  ["git", "views"],
  ["executor"],
  ["stages"],
  ["driver", "check"],
  ["github"],
  ["laptop", "init", "demo"],
  ["doctor"],
  ["actions", "cli"],
];
const pure = ["plan", "pipeline", "floors", "views"];
const doesIo = [
  "^node:(fs|child_process|net|http|os)",
  "^@actions/",
  "\\.\\./(process|sandbox|git)/",
  "\\.\\./text/read-file",
  "\\.\\./agents/(?!(types|names|family|steering)\\.js)",
  "\\.\\./runners/(?!(types|identity|folder|package-scripts|rakefile|shell-words)\\.js)",
];

const importRules = layers.flatMap((layer, index) =>
  layer.map((folder) => {
    const outer = [...layers.slice(index + 1).flat(), ...(index === layers.length - 1 ? layer : [])];
    const patterns = [
      { regex: `\\.\\./(${outer.filter((other) => other !== folder).join("|")})/`, message: "Imports point inwards." },
      ...(folder === "floors" ? [{ regex: "\\.\\./pipeline/", message: "A floor knows nothing of the record." }] : []),
      ...(pure.includes(folder) ? [{ regex: doesIo.join("|"), message: `src/${folder} does no I/O.` }] : []),
    ];
    return { files: [`src/${folder}/**/*.ts`], rules: { "no-restricted-imports": ["error", { patterns }] } };
  }),
);

export default defineConfig(
  importRules,
  { ignores: ["dist", "build", ".tools"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
);
