/** As in package.json, which a copy of dist/ may lack. */
export const VERSION = "0.1.0";
