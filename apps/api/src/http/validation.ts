import { type ValidationError, ValidationPipe } from '@nestjs/common';
import { type FieldError, Refusal } from '#refusal';

const MAX_ERRORS = 20;

function pathTo(parent: string, property: string): string {
  if (/^\d+$/.test(property)) return `${parent}[${property}]`;
  return parent ? `${parent}.${property}` : property;
}

function fieldErrors(errors: readonly ValidationError[], parent = ''): FieldError[] {
  return errors.flatMap(({ property = '', value, constraints = {}, children = [] }) => {
    const field = pathTo(parent, property.slice(0, 100));
    // Decorators run from the bottom up, so the last failure is that of the topmost, most basic check.
    const failure = Object.values(constraints).at(-1);
    if (failure === undefined) return fieldErrors(children, field);
    if ('whitelistValidation' in constraints) return [{ field, message: `${field} is not a known field.` }];
    if (value === undefined) return [{ field, message: `${field} is required.` }];
    return [{ field, message: `${failure.replace(property, () => field)}.` }];
  });
}

/** Checks every DTO class, refusing fields that it does not declare. */
export function validationPipe(): ValidationPipe {
  return new ValidationPipe({
    transform: true,
    whitelist: true,
    forbidNonWhitelisted: true,
    exceptionFactory(failures) {
      const errors = fieldErrors(failures).slice(0, MAX_ERRORS);
      const detail = errors.map(({ message }) => message).join(' ');
      return new Refusal('invalid', detail, { field: errors[0]?.field, errors });
    },
  });
}
