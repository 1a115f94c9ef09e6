export const id = 4854;
export const ids = [4854];
export const modules = {

/***/ 4854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   plainTable: () => (/* binding */ plainTable),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const short = (commit) => commit.slice(0, 7);
const clip = (text, most) => text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
const tail = (text, most) => (text.length > most ? `…${text.slice(1 - most)}` : text);
/** Foreign text on one line, with nothing that a terminal would act on. */
const oneLine = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
/** "a, b, c and 4 more" */
function some(items, most = 5) {
    const rest = items.length - most;
    return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
/** Columns for a terminal. */
function plainTable(head, rows) {
    const lines = [head, ...rows].map((cells) => cells.map(oneLine));
    const widths = head.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
    const pad = (cell, column) => cell.padEnd(widths[column] ?? 0);
    return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}


/***/ })

};
