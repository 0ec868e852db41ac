const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  testTimeout: 60_000,
  transform: { '\\.[tj]s$': ['@swc/jest', swc] },
  // @fastify/static depends on content-disposition, which is published as ESM only.
  transformIgnorePatterns: ['/node_modules/(?!.*content-disposition/)', '/dist/(apps|libs)/'],
  moduleNameMapper: {
    '^#api$': '<rootDir>/apps/api/src',
    '^#(engine|rulesets|evidence|event-store|backup|encounters|projections|standings|disputes|transcripts|files)$':
      '<rootDir>/libs/$1/src',
  },
};
