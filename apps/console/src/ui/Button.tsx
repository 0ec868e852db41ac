import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';

export interface Look {
  readonly variant?: 'primary' | 'danger' | 'quiet';
  readonly compact?: boolean;
  readonly icon?: LucideIcon;
}

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(' ');

type ButtonProps = Look & ComponentProps<'button'> & { readonly busy?: boolean };

/** With an icon and no children, it needs an `aria-label`. */
export function Button({ variant, compact, icon: Icon, busy, disabled, className, children, ...rest }: ButtonProps) {
  const iconOnly = children === undefined;
  return (
    <button
      type="button"
      className={classes('button', variant, compact && 'compact', iconOnly && 'icon-only', className)}
      disabled={disabled || busy}
      title={iconOnly ? rest['aria-label'] : undefined}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinning" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function LinkButton({ variant, compact, icon: Icon, children, ...rest }: Look & LinkProps) {
  return (
    <Link className={classes('button', variant, compact && 'compact')} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
