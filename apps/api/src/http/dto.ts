import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsIn,
  IsInt,
  IsNotEmpty,
  IsObject,
  IsString,
  Max,
  MaxLength,
  Min,
  ValidateBy,
  ValidateIf,
} from 'class-validator';
import { type Data, isVisible } from '#engine';

/** Field decorators that validate and document in one line. */
interface FieldOptions {
  readonly description?: string;
  readonly example?: unknown;
  readonly optional?: boolean;
  /** An optional field for which null means "none", not "leave it as it is". */
  readonly nullable?: boolean;
}

function documented(schema: object, { optional, ...text }: FieldOptions): PropertyDecorator[] {
  if (!optional) return [ApiProperty({ ...schema, ...text })];
  const unlessBlank = ValidateIf((_dto, value) => value !== undefined && value !== null);
  // A form sends an empty value, and many JSON writers a null, for what they leave out.
  const blank = text.nullable ? null : undefined;
  const readBlank = Transform(({ value }: { value: unknown }) => (value === null || value === '' ? blank : value));
  return [readBlank, unlessBlank, ApiPropertyOptional({ ...schema, ...text })];
}

const fromText = (read: (text: string) => unknown) =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? read(value.trim()) : value));

/** Text that is not blank, without the spaces around it. */
export function TextField(maxLength: number, options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    ...documented({ type: String, maxLength }, options),
    fromText((text) => text),
    MaxLength(maxLength),
    IsNotEmpty(),
    IsString(),
  );
}

/** What someone or something is called, which must show on a screen. */
export function NameField(maxLength: number, options: FieldOptions = {}): PropertyDecorator {
  const validator = {
    validate: (name: unknown) => typeof name !== 'string' || name === '' || isVisible(name),
    defaultMessage: () => '$property needs at least one character that can be seen',
  };
  return applyDecorators(TextField(maxLength, options), ValidateBy({ name: 'isVisible', validator }));
}

export function IdsField(maxItems: number, options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    ...documented({ type: [String], maxItems }, options),
    MaxLength(80, { each: true }),
    IsString({ each: true }),
    ArrayMaxSize(maxItems),
    IsArray(),
  );
}

/** A whole number, which may come as text, as it does in a query string. */
export function IntegerField(minimum: number, maximum: number, options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    ...documented({ type: 'integer', minimum, maximum }, options),
    fromText((text) => (/^-?\d+$/.test(text) ? Number(text) : text)),
    Max(maximum),
    Min(minimum),
    IsInt(),
  );
}

/** One of a list of lower-case names, in any letter case. */
export function ChoiceField(choices: readonly string[], options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    ...documented({ type: String, enum: choices }, options),
    fromText((text) => text.toLowerCase()),
    IsIn(choices),
  );
}

export function ObjectField(options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(...documented({ type: Object }, options), IsObject());
}

/** A change to something that several people edit. */
export class ChangeDto {
  @ObjectField({
    optional: true,
    description: 'What you last saw of the fields that you change. If one differs now: 412.',
  })
  was?: Data;
}
