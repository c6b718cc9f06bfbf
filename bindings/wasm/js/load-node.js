import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";

/** Node.js can't fetch a file. @param {URL} url @returns {Promise<Response | BufferSource>} */
export const load = (url) => readFile(url);

/** Reads a module in the middle of a call. @param {URL} url @returns {BufferSource | undefined} */
export const loadAtOnce = (url) => readFileSync(url);
