import styles from './analysis.module.css';

interface Props {
  label: string;
  /** From 0 to 100. */
  value: number;
  tone?: 'luck';
}

export const Meter = ({ label, value, tone }: Props) => (
  <div className={styles.meter} data-tone={tone} style={{ '--share': `${value}%` }}>
    <span>{label}</span> <strong>{value}</strong>
  </div>
);
