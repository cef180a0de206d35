// The scripts share one scope. Each names what it takes from the others in a `global` comment.
const { configs } = require("@eslint/js");
const { browser } = require("globals");

module.exports = [
  configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, sourceType: "script", globals: browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error", strict: ["error", "global"] },
  },
];
