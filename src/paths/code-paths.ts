import { isLockfile } from "./lockfiles.js";

/** Any path but that of a document, a data file or a list of dependencies. */
export const isCode = (path: string): boolean =>
  !/(\.(md|txt|json|toml|xml|ya?ml)|ignore)$/.test(path) && !isLockfile(path) && !/(go\.mod|Gemfile)$/.test(path);

export const isDocument = ({ path }: { path: string }): boolean => path.endsWith(".md");

const GENERATED =
  /(^|\/)(dist|gen|generated|vendor)\/|[._-](gen|generated|pb|min|d)\.\w+$|(^|\/)db\/(migrate\/|\w*schema\.rb$|.*\.sql\w*$)/;
// Among a project's sources, and in other languages, these are ordinary names of folders.
const WEB_OUTPUT =
  /^(?!(.*\/)?(src|lib|app)\/(.*\/)?(build|out|public)\/)(.*\/)?(build|out|public)\/.*\.([cm]?js|css|html|map)$/;

export const isGenerated = (path: string): boolean => GENERATED.test(path) || WEB_OUTPUT.test(path);

/** The path of a JavaScript or TypeScript file. */
export const SCRIPT = /\.[cm]?[jt]sx?$/;

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);
