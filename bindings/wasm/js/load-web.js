/** @param {URL} url @returns {Promise<Response | BufferSource>} */
export const load = (url) => fetch(url);
