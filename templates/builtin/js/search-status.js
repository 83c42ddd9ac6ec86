// What the search dialog and the table of problems both say of a query.

export const FAILED = "검색 자료를 불러오지 못했습니다. 연결을 확인하고 Enter를 눌러 주세요.";

/**
 * @param {string} typed
 * @param {string | undefined} meant what was looked for instead, if anything
 * @param {string} count of the results
 * @returns {string}
 */
export const statusOf = (typed, meant, count) => (meant ? `‘${typed}’ 대신 ‘${meant}’ 검색 결과: ${count}` : count);
