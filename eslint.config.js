import js from "@eslint/js";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  // TypeScript finds undefined names, and knows the browser's and Node's own.
  { rules: { "no-undef": "off", "prefer-const": "error", eqeqeq: ["error", "smart"] } },
  // The page's scripts are joined into one, so they share a scope.
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["src/runtime/**/*.js"], languageOptions: { sourceType: "module" } },
];
