import type { ComponentProps } from 'react';
import { classes } from '../theme/classes';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: IconName;
}

type ButtonProps = ButtonLook & ComponentProps<'button'> & { busy?: boolean };

/** A busy button ignores presses but keeps the focus, which a disabled one would lose. */
export function Button({
  variant = 'secondary',
  size,
  icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      className={classes(styles.button, className)}
      data-variant={variant}
      data-size={size}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A plain link that looks like a button. */
export function LinkButton({
  variant = 'secondary',
  size,
  icon,
  className,
  children,
  ...rest
}: ButtonLook & ComponentProps<'a'>) {
  return (
    <a
      {...rest}
      className={classes(styles.button, className)}
      data-variant={variant}
      data-size={size}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button
      variant="quiet"
      {...rest}
      className={classes(styles.square, className)}
      aria-label={label}
      title={label}
    />
  );
}
