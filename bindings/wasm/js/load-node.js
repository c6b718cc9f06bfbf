import { readFile } from "node:fs/promises";

/** Node.js can't fetch a file. @param {URL} url @returns {Promise<Response | BufferSource>} */
export const load = (url) => readFile(url);
