export type * from './analysis';
export * from './cipher';
export * from './languages';
export * from './letters';
export * from './marks';
export * from './strictness';
export * from './word-list';
