// Writes each catalogue but English as a module of the package, which bundlers then split off, and a list of them.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { argv } from "node:process";

const [catalogues, pkg] = argv.slice(2);
// The folder also holds the playground's words, which the package has no use for.
const files = readdirSync(catalogues).filter((name) => name.endsWith(".ftl"));
const tags = files.map((name) => basename(name, ".ftl")).filter((tag) => tag !== "en");
mkdirSync(join(pkg, "languages"));
for (const tag of tags) {
  const text = JSON.stringify(readFileSync(join(catalogues, `${tag}.ftl`), "utf8"));
  writeFileSync(join(pkg, "languages", `${tag}.js`), `export default /** @type {string} */ (${text});\n`);
}
const entries = tags.map((tag) => `["${tag.toLowerCase()}", () => import("./languages/${tag}.js")]`);
const type = "/** @type {Map<string, () => Promise<{ default: string }>>} */";
writeFileSync(join(pkg, "languages.js"), `${type}\nexport const CATALOGUES = new Map([${entries.join(", ")}]);\n`);
