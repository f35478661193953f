import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src-main, each with the others that it may import. All may import src-shared. */
const MAY_IMPORT = {
  text: [],
  neural: [],
  formats: [],
  desktop: [],
  evaluation: ['text', 'neural', 'methods'],
  methods: ['text', 'neural'],
  training: ['text', 'neural', 'formats', 'methods'],
  library: ['text'],
  jobs: ['text', 'neural', 'formats', 'methods', 'evaluation', 'training', 'library'],
  engine: ['text', 'formats', 'library', 'jobs'],
  cli: ['text', 'neural', 'formats', 'methods', 'evaluation', 'training', 'engine'],
};

/** Packages that belong to one folder of src-main. */
const OWNERS = { electron: 'desktop', 'better-sqlite3': 'library', 'onnxruntime-node': 'neural' };

const OTHER_ROOTS = { regex: '(^|/)src-', message: 'Source roots share code through #shared only.' };
const NODE = { regex: '^node:', message: 'This code also runs where there is no Node.' };

const packagesOutside = (folder) =>
  Object.entries(OWNERS)
    .filter(([, owner]) => owner !== folder)
    .map(([name, owner]) => ({ regex: `^${name}(/|$)`, message: `Only ${owner}/ imports ${name}.` }));

const foldersClosedTo = (folder) =>
  Object.keys(MAY_IMPORT)
    .filter((other) => other !== folder && !MAY_IMPORT[folder].includes(other))
    .map((other) => ({ regex: `^(\\.\\./)+${other}/`, message: `${folder}/ may not import ${other}/.` }));

const forbid = (files, patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    // The rule above does not see import().
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
        message,
      })),
    ],
  },
});

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['packaging/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['src-renderer/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.keys(MAY_IMPORT).map((folder) =>
    forbid(`src-main/${folder}/**/*.ts`, [
      OTHER_ROOTS,
      ...packagesOutside(folder),
      ...foldersClosedTo(folder),
    ]),
  ),
  forbid('src-preload/**/*.ts', [OTHER_ROOTS, NODE, ...packagesOutside('desktop')]),
  forbid('src-{shared,renderer}/**/*.{ts,svelte}', [OTHER_ROOTS, NODE, ...packagesOutside()]),
);
