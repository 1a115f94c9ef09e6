import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { condaEnv } from "../support/conda.js";

const BUN = `@oven/bun-linux-${process.arch === "arm64" ? "aarch64" : "x64"}`;
const NPM = {
  jest: ["jest@30", "jest-junit@17", "mocha@11"],
  // This Vite reads no file outside the project.
  "older-vitest": ["vitest@3", "vite@6"],
  yarn: ["@yarnpkg/cli-dist@4"],
  "more-runners": ["mocha@12", "ava@6", "tape@5", "tap@21", "borp@0.21", "@playwright/test@1", "c8@10", "cross-env@10"],
  "older-runners": ["mocha@3", "tap@16", "istanbul@0.4", "vitest@0.22"],
  "ts-jest": ["jest@29", "ts-jest@29", "typescript@5", "@types/jest@29"],
  bun: [`${BUN}@1`],
};

export const npmHome = (name) => fileURLToPath(new URL(`../../.tools/${name}`, import.meta.url));

// Debian's Maven plugins and JUnit form an offline repository, so that no test needs the network.
const DEBIAN = [
  "ruby",
  "ruby-bundler",
  "ruby-rspec",
  "ruby-rspec-junit-formatter",
  "ruby-minitest",
  "ruby-test-unit",
  "ruby-railties",
  "gotestsum",
  "maven",
  "default-jdk-headless",
  "junit5",
  "libsurefire-java",
  "libmaven-compiler-plugin-java",
  "libmaven-resources-plugin-java",
];

const works = (program, ...args) => spawnSync(program, args).status === 0;

function installDebian() {
  const wanted = DEBIAN.filter((name) =>
    name === "default-jdk-headless" ? !works("javac", "-version") : !works("dpkg", "-s", name),
  );
  if (wanted.length === 0) return;
  if (!works("apt-get", "--version"))
    throw new Error(`These tests need Debian or Ubuntu, for the packages ${wanted.join(" ")}.`);
  const asRoot = process.getuid() === 0 ? [] : ["sudo", "--non-interactive"];
  for (const args of [["update"], ["install", "--yes", "--no-install-recommends", ...wanted]]) {
    const [program, ...rest] = [
      ...asRoot,
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
      "-o",
      "DPkg::Lock::Timeout=120",
      "-qq",
      ...args,
    ];
    execFileSync(program, rest, { stdio: "pipe" });
  }
}

function installNpm(name, packages) {
  // Written last, so that an interrupted install is done again.
  const receipt = join(npmHome(name), "installed.txt");
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === packages.join(" ")) return;
  const options = ["--prefix", npmHome(name), "--no-audit", "--no-fund", "--ignore-scripts"];
  execFileSync("npm", ["install", ...options, ...packages], { stdio: "pipe" });
  writeFileSync(receipt, packages.join(" "));
}

export default function install() {
  installDebian();
  const missing = [
    ["go", ["go-nocgo"], works("go", "version")],
    ["rust", ["rust"], works("cargo", "--version")],
    ["gradle", ["gradle=8", "openjdk=17"], works("gradle", "--version")],
    ["pytest", ["pytest", "pip"], works("python3", "-c", "import pytest")],
  ].filter(([, , present]) => !present);
  condaEnv("django", ["django"]);
  const bun = join(npmHome("bun"), "node_modules", BUN, "bin");
  process.env.PATH = [bun, ...missing.map(([name, packages]) => condaEnv(name, packages)), process.env.PATH].join(":");
  for (const [name, packages] of Object.entries(NPM)) installNpm(name, packages);
}
