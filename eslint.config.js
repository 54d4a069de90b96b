import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const OLDEST_BROWSERS = ["safari 15", "ios_saf 15", "chrome 100"];
const tooNew = (selector) => ({ selector, message: `Not in all of ${OLDEST_BROWSERS.join(", ")}.` });

export default [
  { ignores: ["target"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["bench/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["crates/**/*.js"],
    languageOptions: { globals: globals.browser, ecmaVersion: 2021 },
    plugins: { compat },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      // The plugin sees only global names and their members.
      "no-restricted-syntax": [
        "error",
        tooNew("NewExpression[callee.name=FormData][arguments.length=2]"),
        tooNew("MemberExpression[property.name=/^(submitter|requestSubmit|showModal|inert|checkVisibility)$/]"),
        tooNew("Literal[regex.pattern=/\\(\\?<[=!]/]"),
      ],
    },
  },
  {
    files: ["crates/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // Safari 15 came out in 2021. Without what is allowed here, a page is only a little plainer.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: [
            "accent-color",
            "appearance",
            "hyphens",
            "outline",
            "resize",
            "rotate",
            "scale",
            "text-wrap",
            "translate",
          ],
          allowPropertyValues: { "overflow-wrap": ["anywhere"] },
          allowSelectors: ["focus-visible", "has", "marker"],
        },
      ],
      "no-restricted-syntax": [
        "error",
        tooNew("FeatureRange"),
        tooNew(
          ":not(Atrule[name=supports] *) > Declaration[property=/^--/] > Raw[value=/\\d(cq|[dsl]v)[a-z]|color-mix/]",
        ),
      ],
    },
  },
];
