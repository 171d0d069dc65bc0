import styles from './Button.module.css';

const PATHS = {
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5',
  enter: 'M20 5v9H5m5-5l-5 5 5 5',
  play: 'M7 4.5v15L19 12z',
  pause: 'M8 5v14M16 5v14',
  next: 'M4 12h15m-6-6l6 6-6 6',
  back: 'M20 12H5m6-6l-6 6 6 6',
  plus: 'M12 5v14M5 12h14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm7.5 0a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0',
  person: 'M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c1-8 15-8 16 0',
  screen: 'M3 4h18v12H3zm9 12v4m-4 0h8',
  download: 'M12 4v11m-4-3.5l4 4 4-4M5 20h14',
  chart: 'M5 20v-8m7 8V4m7 16v-5',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  picture: 'M3 5h18v14H3zm0 12l6-6 5 5 3-3 4 4M16 9v.01',
  speaker: 'M4 9h4l5-4v14l-5-4H4zm12.5 0a4 4 0 010 6M19 6a8 8 0 010 12',
  alert: 'M12 3l10 18H2zm0 7v4m0 3.5v.01',
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative icon at the size and colour of its text. */
export const Icon = ({ name }: { name: IconName }) => (
  <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
