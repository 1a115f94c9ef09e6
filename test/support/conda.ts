import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TOOLS = fileURLToPath(new URL("../../.tools", import.meta.url));
const INSTALLERS = ["micromamba", "mamba", "conda"];

/** Installs conda-forge packages into `.tools/NAME`, again only if the list changes, and returns its bin folder. */
export function condaEnv(name: string, packages: readonly string[]): string {
  const prefix = join(TOOLS, name);
  // Written last, so that an interrupted install is done again.
  const receipt = join(prefix, "installed.txt");
  const wanted = packages.join(" ");
  if (!existsSync(receipt) || readFileSync(receipt, "utf8") !== wanted) {
    const installer = INSTALLERS.find((program) => spawnSync(program, ["--version"]).status === 0);
    if (!installer) {
      throw new Error(
        `These tests need ${wanted} from conda-forge, but none of ${INSTALLERS.join(", ")} is on the PATH. ` +
          "Install micromamba (`brew install micromamba`, the mamba-org/setup-micromamba action in a workflow, " +
          "or see https://mamba.readthedocs.io) and run them again.",
      );
    }
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
    const { status, stdout, stderr } = spawnSync(installer, [...args, ...packages], { encoding: "utf8" });
    if (status !== 0) throw new Error(`${installer} could not install ${wanted}:\n${stdout}${stderr}`);
    writeFileSync(receipt, wanted);
  }
  return join(prefix, "bin");
}
