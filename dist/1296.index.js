export const id = 1296;
export const ids = [1296];
export const modules = {

/***/ 51296:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
const { main } = await Promise.all(/* import() */[__webpack_require__.e(8179), __webpack_require__.e(6541)]).then(__webpack_require__.bind(__webpack_require__, 86541));
await main(process.argv.slice(2));


__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
