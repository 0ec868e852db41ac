const { availableParallelism } = require('node:os');

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const project = (displayName, ...testMatch) => ({
  displayName,
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch,
  transform: { '\\.[tj]s$': ['@swc/jest', swc] },
  // @fastify/static depends on content-disposition. That and cel-js are published as ESM only.
  transformIgnorePatterns: ['/node_modules/(?!.*(content-disposition|cel-js)/)', '/dist/(apps|libs)/'],
  moduleNameMapper: {
    '^#api$': '<rootDir>/apps/api/src',
    '^#([a-z-]+)$': '<rootDir>/libs/$1/src',
    // Node wants the extension in a dynamic import, and here there is only the TypeScript.
    '^(\\./discord/discord)\\.js$': '$1',
    '^piscina$': '<rootDir>/test/support/piscina-in-thread.ts',
  },
});

const withSeededDice = (config) => ({ ...config, setupFilesAfterEnv: ['<rootDir>/test/support/seeded-dice.ts'] });

module.exports = {
  testTimeout: 60_000,
  // Jest would use one worker on two cores, though much of a browser's or a server's test is spent waiting.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // Each spec leaves its copy of the modules behind, so a worker that ran them all would run out of heap.
  workerIdleMemoryLimit: '1GB',
  projects: [
    project('unit', '<rootDir>/{apps,libs}/**/*.spec.ts'),
    withSeededDice(project('e2e', '<rootDir>/test/!(browser|faults)/**/*.spec.ts')),
    withSeededDice(project('browser', '<rootDir>/test/browser/**/*.spec.ts')),
    project('faults', '<rootDir>/test/faults/**/*.spec.ts'),
  ],
};
