import './fields.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  /** Keeps the label for screen readers alone, where the options explain themselves. */
  hideLabel?: boolean;
  options: readonly Value[];
  nameOf: (option: Value) => ComponentChildren;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few options side by side, of which one is chosen. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    // Not a fieldset: in a grid, WebKit takes one for as tall as it would be at its narrowest.
    <div class="choice" role="group" aria-labelledby={group}>
      <p id={group} class={props.hideLabel ? 'unseen' : undefined}>
        {props.label}
      </p>
      <div>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.nameOf(option)}
          </label>
        ))}
      </div>
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label} {hint && <small class="soft small">{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
