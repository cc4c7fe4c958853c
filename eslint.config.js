import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // These run in Node and hand functions to a browser.
  { files: ["tools/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
