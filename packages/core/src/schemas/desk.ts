import { z } from 'zod';
import { DESK_LIMITS, parseDeskKey, type DeskItem, type DeskSync } from '../desk';
import { LIMITS } from '../limits';
import { settingsSchema } from './settings';
import { line } from './text';

export const deskItemSchema = z.strictObject({
  name: z.string().min(1).max(DESK_LIMITS.nameLength),
  value: z.string().max(DESK_LIMITS.valueLength).nullable(),
}) satisfies z.ZodType<DeskItem>;

const hasNoRepeats = (items: DeskItem[]): boolean =>
  new Set(items.map(({ name }) => name)).size === items.length;

export const deskSyncSchema = z.strictObject({
  since: z.string().max(64).optional(),
  items: z
    .array(deskItemSchema)
    .max(DESK_LIMITS.items)
    .refine(hasNoRepeats, 'Name each item once')
    .optional(),
}) satisfies z.ZodType<DeskSync>;

export const newDeskKeySchema = z.strictObject({
  key: z.string().refine((key) => parseDeskKey(key) === key, 'This is not a key to a desk'),
});

export const sharedListSchema = z.strictObject({
  name: line(LIMITS.labelLength * 2),
  entries: settingsSchema.shape.words.unwrap().unwrap(),
});

/** A word list as it is shared by a link. */
export type SharedList = z.infer<typeof sharedListSchema>;
