import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "bindings/wasm/pkg"] },
  js.configs.recommended,
  { files: ["web/**", "bindings/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "bindings/wasm/bench.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  // The generated types must be good enough to need no casts.
  { files: ["**/*.ts"], rules: { "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }] } },
];
