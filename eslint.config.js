import js from "@eslint/js";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  // TypeScript finds undefined names, and knows the browser's and Node's own.
  { rules: { "no-undef": "off", "prefer-const": "error", eqeqeq: ["error", "smart"] } },
];
