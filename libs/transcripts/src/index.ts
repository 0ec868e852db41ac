export { readLog, readTranscript, type Log } from './read-log';
export { compileTemplate, MAX_TEMPLATE_LENGTH, MAX_TEMPLATES } from './rolls/template';
export * from './transcript';
export { MAX_LOG_BYTES, tooLarge } from './unpack';
