// Run from the project's root, so that it covers the reports' scripts too.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["web/dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["web/*.js", "web/tests/*.js"], languageOptions: { globals: globals.node } },
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["web/page/**/*.ts"] })),
  {
    files: ["web/page/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
];
