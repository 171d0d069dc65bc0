export * from './public';
// For the other workspaces, which change in step with this one.
export { abortAfter } from './abort-after';
export { request } from './http';
export { randomId } from './random-id';
