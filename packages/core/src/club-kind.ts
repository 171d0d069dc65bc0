/** A teacher's class, or a club of friends. */
export type ClubKind = 'class' | 'friends';

export const isClass = ({ kind }: { kind: ClubKind }): boolean => kind === 'class';
