export * from './Button';
export * from './CopyButton';
export * from './Dialog';
export * from './fields';
export * from './Form';
export * from './Page';
export * from './states';
export * from './text';
