export const id = 654;
export const ids = [654];
export const modules = {

/***/ 30654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSurefire: () => (/* binding */ readSurefire)
/* harmony export */ });
/* harmony import */ var _compile_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21136);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40164);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67435);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93305);




/** Surefire's reports, with the compiler's errors from Maven's log. */
function readSurefire(run) {
    const places = new _places_js__WEBPACK_IMPORTED_MODULE_2__/* .Places */ .N(run);
    const report = (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .merged */ .Zu)(run.reports.map((xml) => (0,_junit_js__WEBPACK_IMPORTED_MODULE_1__/* .readJunit */ .f)(xml, places)));
    const unloaded = (0,_compile_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .javacErrors */ .tA)(run.output, run);
    if (run.reports.length + unloaded.length === 0 &&
        !/No tests to run|No tests were executed|BUILD SUCCESS/.test(run.output))
        throw new _report_js__WEBPACK_IMPORTED_MODULE_3__/* .BadReport */ .c_("wrote no report");
    return { ...report, unloaded };
}


/***/ })

};
