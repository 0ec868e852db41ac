import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from '../settings/definitions';

/** Only what names an error: its other properties may hold a request, and with it a key or a secret sheet. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.constructor.name, message: error.message, stack: error.stack };
}

/** JSON lines on standard error. Standard output is left to what a person must read, such as the first admin key. */
export function createLogger(settings: Settings, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level: settings.logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

export function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: unknown) => log.trace(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (message: unknown) => log.error(String(message)),
  };
}
