/** The path of a JavaScript or TypeScript file. */
export const SCRIPT = /\.[cm]?[jt]sx?$/;
