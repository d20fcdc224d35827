import './dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { LiveRegion } from './LiveRegion';
import { ignorePresses, ignoreTaps } from './steady';
import { common } from './text';

interface DialogProps {
  title: string;
  /** Esc, the phone's Back, the cross and a tap outside all ask for this. */
  onClose: () => void;
  /** The buttons at the foot, the main one last. */
  actions?: ComponentChildren;
  /** It opens by itself, under a finger that is still playing. A tap outside does not close it. */
  unasked?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The focus then returns to where it was. */
export function Dialog({ title, onClose, actions, children, ...props }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const guard = useRef<Animation>(undefined);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // The focus may have scrolled it to its foot.
    dialog?.scrollTo(0, 0);
    guard.current = props.unasked ? ignorePresses(dialog) : ignoreTaps(dialog);
    return () => {
      dialog?.close();
      ignoreTaps(document.getElementById('app'));
    };
  }, []);

  function notePress({ target }: PointerEvent): void {
    const mayClose = !props.unasked && guard.current?.playState !== 'running';
    pressedOutside.current = mayClose && target === element.current;
  }

  return (
    <dialog
      ref={element}
      class={`dialog ${props.class ?? ''}`}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      onPointerDown={notePress}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="column">
        <header>
          <h2 id={titleId}>{title}</h2>
          <Button look="quiet" icon="close" label={common.value.close} onClick={onClose} />
        </header>
        {children}
        {actions && <footer class="row">{actions}</footer>}
      </div>
      <LiveRegion />
    </dialog>
  );
}
