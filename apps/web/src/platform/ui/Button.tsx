import './button.css';
import type { ComponentChildren, VNode } from 'preact';
import { Link } from '../navigation/Link';
import type { Destination } from '../navigation/pages';
import { Icon } from './Icon';
import type { IconName } from './icons';

interface ButtonProps {
  look?: 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  /** The accessible name, which a button that shows only an icon needs. */
  label?: string;
  /** Makes it a link. */
  to?: Destination;
  replace?: boolean;
  onClick?: () => void;
  submit?: boolean;
  /** A disabled button can still hold the focus, so the focus is not lost when it becomes so. */
  disabled?: boolean;
  autofocus?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { look, icon, label, to, disabled = false, children } = props;
  const classes = ['button', look, children === undefined && 'round', props.class];
  const shared = {
    class: classes.filter(Boolean).join(' '),
    'aria-label': label,
    title: label,
    autofocus: props.autofocus,
    children: [icon && <Icon name={icon} />, children],
  };
  if (to !== undefined) return <Link {...shared} to={to} replace={props.replace} />;

  function press(event: MouseEvent): void {
    if (disabled) event.preventDefault();
    else props.onClick?.();
  }
  return (
    <button
      {...shared}
      type={props.submit ? 'submit' : 'button'}
      aria-disabled={disabled || undefined}
      onClick={press}
    />
  );
}
