/** @param {URL} url @returns {Promise<Response | BufferSource>} */
export const load = (url) => fetch(url);

/** A page can't wait for a download in the middle of a call. @type {(url: URL) => BufferSource | undefined} */
export const loadAtOnce = () => undefined;
