import { isLockfile } from "./lockfiles.js";

/** Any path but that of a document, a data file or a list of dependencies. */
export const isCode = (path: string): boolean =>
  !/(\.(md|txt|json|toml|xml|ya?ml)|ignore)$/.test(path) && !isLockfile(path) && !/(go\.mod|Gemfile)$/.test(path);

const GENERATED = /(^|\/)(dist|build|out|gen|generated|db|public|vendor)\/|[._-](gen|generated|pb|min|d)\.\w+$/;

export const isGenerated = (path: string): boolean => GENERATED.test(path);

/** The path of a JavaScript or TypeScript file. */
export const SCRIPT = /\.[cm]?[jt]sx?$/;

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);
