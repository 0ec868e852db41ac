import { join } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/testing/**', 'test/**'];

const AGGREGATES = ['tables', 'encounters', 'disputes', 'duels', 'characters', 'community'];
const FOR_AGGREGATES = ['refusal', 'engine', 'evidence', 'access'];

/** What each library may import from the others. Imports point one way: apps, then libraries, then the engine. */
const MAY_IMPORT = {
  refusal: [],
  engine: ['refusal'],
  rulesets: ['engine'],
  files: ['refusal', 'engine'],
  standings: ['engine'],
  access: ['refusal', 'engine'],
  transcripts: ['refusal', 'engine', 'files'],
  evidence: ['refusal', 'engine'],
  'event-store': ['refusal', 'evidence'],
  backup: ['evidence', 'event-store'],
  encounters: [...FOR_AGGREGATES],
  disputes: [...FOR_AGGREGATES],
  duels: [...FOR_AGGREGATES],
  tables: [...FOR_AGGREGATES, 'files'],
  characters: [...FOR_AGGREGATES, 'tables', 'rulesets', 'files', 'standings'],
  community: [...FOR_AGGREGATES, 'standings', 'transcripts'],
  projections: [...FOR_AGGREGATES, ...AGGREGATES, 'event-store', 'standings'],
  application: [
    ...FOR_AGGREGATES,
    ...AGGREGATES,
    'event-store',
    'standings',
    'rulesets',
    'files',
    'transcripts',
    'projections',
    'backup',
  ],
  chat: [...FOR_AGGREGATES, ...AGGREGATES, 'event-store', 'transcripts', 'application'],
};
const KNOWS_NO_NODE = [
  'tables',
  'refusal',
  'engine',
  'rulesets',
  'standings',
  'access',
  'disputes',
  'duels',
  'characters',
];
const KNOWS_NO_CLOCK = [...KNOWS_NO_NODE, 'transcripts', 'encounters', 'community'];

const deepImport = { regex: '^(\\.\\./)+(libs/|apps/|[a-z-]+/src(/|$))', message: 'Import a library by its # name.' };
const storeClient = { regex: '^@eventstore/', message: 'Only the EventStoreDB adapter imports the client.' };

function boundariesOf([library, allowed]) {
  const others = allowed.length > 0 ? `^#(?!(${allowed.join('|')})$)` : '^#';
  const patterns = [
    deepImport,
    { regex: others, message: `${library} may import: ${allowed.join(', ') || 'no other library'}.` },
    { regex: '^(@nestjs/|@fastify/|fastify$)', message: 'Nest and HTTP stay in apps/api.' },
    ...(library === 'event-store' ? [] : [storeClient]),
    ...(KNOWS_NO_NODE.includes(library) ? [{ regex: '^node:', message: `${library} is pure.` }] : []),
  ];
  const impure = [
    { object: 'Date', property: 'now' },
    { object: 'Math', property: 'random' },
  ];
  return {
    files: [`libs/${library}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(KNOWS_NO_CLOCK.includes(library) && { 'no-restricted-properties': ['error', ...impure] }),
    },
  };
}

/** package.json's `imports` lead to dist, where a cycle would go unseen. These lead to the sources. */
const sources = createNodeResolver({
  extensions: ['.ts', '.tsx'],
  alias: {
    '#api': [join(import.meta.dirname, 'apps/api/src')],
    '@api': [join(import.meta.dirname, 'apps/api/src')],
    '#*': [join(import.meta.dirname, 'libs/*/src')],
  },
});

export default defineConfig(
  { ignores: ['dist', 'coverage', 'data', 'examples/openapi.d.ts'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx,mts}'],
    extends: [tseslint.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts', '.tsx'], 'import-x/resolver-next': [sources] },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true }] },
  },
  { files: ['apps/**'], ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns: [storeClient] }] } },
  {
    files: ['apps/console/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  Object.entries(MAY_IMPORT).map(boundariesOf),
);
