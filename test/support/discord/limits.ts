import { z } from 'zod';

// What Discord's documentation says that it takes.

const text = (most: number) => z.string().min(1).max(most);
const areUnique = (values: unknown[]) => new Set(values).size === values.length;

const button = z.object({ type: z.literal(2), style: z.int().min(1).max(4), label: text(80), custom_id: text(100) });
const option = z.object({ label: text(100), value: text(100), description: text(100).optional() });
const menu = z
  .object({
    type: z.literal(3),
    custom_id: text(100),
    placeholder: text(150).optional(),
    max_values: z.int().min(1).max(25).default(1),
    options: z.array(option).min(1).max(25),
  })
  .refine(({ options, max_values }) => areUnique(options.map(({ value }) => value)) && max_values <= options.length);
const row = z.object({ type: z.literal(1), components: z.array(button).min(1).max(5).or(z.array(menu).length(1)) });

export const message = z.object({
  content: text(2000).refine((content) => content.trim() !== ''),
  nonce: text(25).optional(),
  // Stricter than Discord, which would ping whoever the text names.
  allowed_mentions: z.object({ parse: z.tuple([]), users: z.array(z.string().regex(/^\d+$/)).max(100).optional() }),
  components: z
    .array(row)
    .max(5)
    .refine((rows) => areUnique(rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id))))
    .optional(),
});

export const callback = z.discriminatedUnion('type', [
  z.object({ type: z.literal(5), data: z.object({ flags: z.literal(64).optional() }).optional() }),
  z.object({ type: z.literal(6) }),
  z.object({
    type: z.literal(8),
    data: z.object({ choices: z.array(z.object({ name: text(100), value: text(100) })).max(25) }),
  }),
]);

const name = z.string().regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u);
const slashCommand = z.object({
  type: z.literal(1),
  name,
  description: text(100),
  options: z
    .array(z.object({ type: z.int(), name, description: text(100), required: z.boolean().default(false) }))
    .max(25)
    .refine((all) => areUnique(all.map((one) => one.name)))
    .refine((all) => all.every(({ required }, index) => !required || index === 0 || all[index - 1].required)),
});
const messageCommand = z.object({ type: z.literal(3), name: text(32), description: z.literal('').optional() });

export const commands = z
  .array(slashCommand.or(messageCommand))
  .max(100)
  .refine((all) => areUnique(all.map((one) => one.name)));
