import type { Refusal } from '@letreiro/core';
import type { ZodError } from 'zod';

const LONGEST_MESSAGE = 200;

/** The first thing that a schema found wrong, and where. */
export function badRequest({ issues: [issue] }: ZodError): Refusal {
  const message = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  return { code: 'bad-request', message: message.slice(0, LONGEST_MESSAGE) };
}
