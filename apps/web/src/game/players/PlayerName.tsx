import styles from './players.module.css';

/** A name as typed, which can neither reorder the text around it nor outgrow its box. */
export const PlayerName = ({ name }: { name: string }) => (
  <bdi className={styles.name} style={{ '--letters': name.length }} title={name} translate="no">
    {name}
  </bdi>
);

/** A name to put inside a sentence, isolated as <bdi> would. Browsers do not translate that sentence. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
