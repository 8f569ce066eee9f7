import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const PAGE = ["web/page/**/*.js"];
const readonly = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default [
  { ignores: [".venv/", "build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  // The oldest browsers are package.json's `browserslist`. All of them have ES2022.
  { ...compat.configs["flat/recommended"], files: PAGE },
  { ...esX.configs["flat/restrict-to-es2022"], files: PAGE },
  {
    files: PAGE,
    // With no types to go by, judge a method by its name; but iterators share names with arrays.
    settings: { "es-x": { aggressive: true } },
    rules: Object.fromEntries(
      "every filter find flatmap foreach map reduce some"
        .split(" ")
        .map((name) => [`es-x/no-iterator-prototype-${name}`, "off"]),
    ),
  },
  {
    files: ["web/page/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, FILES: "readonly", LANGUAGES: "readonly", MEMORY: "readonly" } },
  },
  { files: ["web/page/live/index.js"], languageOptions: { globals: readonly("SERVERS") } },
  { files: ["web/runtime/recipe/c/take_snapshot.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    // An Emscripten library: the linker supplies these names.
    files: ["web/runtime/recipe/c/host.js"],
    languageOptions: {
      globals: readonly(
        "addToLibrary Module GL HEAPU8 HEAP32 getWasmTableEntry _malloc _free _host_run_game _host_send " +
          "_host_new_file _sbrk _emscripten_stack_get_base _emscripten_stack_get_end Bytes lastReply enter",
      ),
    },
  },
];
