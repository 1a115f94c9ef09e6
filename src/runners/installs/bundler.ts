import type { Folder } from "../folder.js";
import type { Install } from "./install.js";

const INSTALL = "bundle check >/dev/null 2>&1 || { bundle config set --local path vendor/bundle && bundle install; }";

export const bundleInstall = async (folder: Folder): Promise<Install | undefined> =>
  (await folder.has("Gemfile")) ? { dir: folder.dir, command: INSTALL } : undefined;

export const bundled = async (folder: Folder, command: string): Promise<string> =>
  `RAILS_ENV="\${RAILS_ENV:-test}" ${(await folder.has("Gemfile")) ? "bundle exec " : ""}${command}`;
