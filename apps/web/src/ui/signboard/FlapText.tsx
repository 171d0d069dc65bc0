import { classes } from '../theme/classes';
import styles from './FlapText.module.css';

interface Props {
  text: string;
  /** Without a size, letters follow the font size around them. */
  size?: 'small' | 'medium' | 'large';
  tone?: 'plain' | 'correct' | 'accent' | 'alarm' | 'logo';
  /** What screen readers get in place of the text. */
  label?: string;
  /** Turns a changed flap at once, with no rattle through other letters. */
  instant?: boolean;
  className?: string;
}

/** Text on split flaps, which rattle into place whenever a letter changes. */
export function FlapText({ text, size, tone, label, instant, className }: Props) {
  return (
    <span
      className={classes(styles.sign, className)}
      translate="no"
      data-size={size}
      data-tone={tone}
      data-instant={instant}
    >
      <span className="visually-hidden">{label ?? text}</span>
      {text.split(' ').map((word, index) => (
        <span key={index} className={styles.word} aria-hidden>
          {[...word].map((letter, at) => (
            <i key={`${at}${letter}`} data-letter={letter} />
          ))}
        </span>
      ))}
    </span>
  );
}
