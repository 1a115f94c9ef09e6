import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { condaEnv } from "../support/conda.js";

export const JEST_HOME = fileURLToPath(new URL("../../.tools/jest", import.meta.url));

// Debian's Maven plugins and JUnit form an offline repository, so that no test needs the network.
const DEBIAN = [
  "ruby",
  "ruby-bundler",
  "ruby-rspec",
  "ruby-minitest",
  "ruby-railties",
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

export default function install() {
  installDebian();
  const missing = [
    ["go", ["go-nocgo"], works("go", "version")],
    ["rust", ["rust"], works("cargo", "--version")],
    ["pytest", ["pytest", "pip"], works("python3", "-c", "import pytest")],
  ].filter(([, , present]) => !present);
  process.env.PATH = [...missing.map(([name, packages]) => condaEnv(name, packages)), process.env.PATH].join(":");
  if (!existsSync(join(JEST_HOME, "node_modules/.bin/jest")))
    execFileSync("npm", ["install", "--prefix", JEST_HOME, "--no-audit", "--no-fund", "--ignore-scripts", "jest@30"], {
      stdio: "pipe",
    });
}
