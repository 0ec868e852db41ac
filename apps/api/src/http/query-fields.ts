import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean, IsInt, IsOptional } from 'class-validator';
import { timestamp } from '#engine';
import { DAY_MS } from '#standings';
import { IntegerField } from './dto';

interface MomentOptions {
  readonly description?: string;
  readonly required?: boolean;
  /** It closes a period, so a date without a time takes in the whole of that day. */
  readonly closing?: boolean;
  /** Null means "none", not "leave it as it is". */
  readonly nullable?: boolean;
}

/** A date with the year first, read into milliseconds since 1970. */
export function MomentField({ description, required, closing, nullable }: MomentOptions = {}): PropertyDecorator {
  const read = (value: unknown) => {
    if (typeof value !== 'string') return value === null || value === undefined ? value : NaN;
    const time = Date.parse(timestamp.safeParse(value).data ?? '');
    return closing && !value.includes(':') ? time + DAY_MS : time;
  };
  return applyDecorators(
    ApiProperty({
      type: String,
      example: '2026-03-14',
      description: `A date with the year first, and perhaps a time. ${description ?? ''}`.trim(),
      required: required ?? false,
      nullable,
    }),
    ...(required ? [] : [IsOptional()]),
    Transform(({ value }) => read(value)),
    IsInt({ message: '$property must be a real date with the year first, such as 2026-03-14 or 2026-03-14T20:05Z' }),
  );
}

const TRUTHS = new Map([
  ['true', true],
  ['false', false],
]);

/** An optional true or false, which may come as text. */
export function FlagField(description: string): PropertyDecorator {
  return applyDecorators(
    ApiPropertyOptional({ type: Boolean, description }),
    IsOptional(),
    Transform(({ value }: { value: unknown }) =>
      typeof value === 'string' ? (TRUTHS.get(value.trim().toLowerCase()) ?? value) : value,
    ),
    IsBoolean(),
  );
}

export class OffsetQuery {
  @IntegerField(0, 1_000_000, { optional: true })
  offset = 0;

  @IntegerField(1, 500, { optional: true, example: 50 })
  limit = 50;
}

export class PeriodQuery {
  @MomentField()
  from?: number;

  @MomentField({ closing: true })
  to?: number;
}
