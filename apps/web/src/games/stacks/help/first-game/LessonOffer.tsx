import type { VNode } from 'preact';
import { Link } from '../../../../platform/navigation/Link';
import { text } from '../../text';

/** The first game leads back to the page that offered it. */
export function LessonOffer(): VNode {
  return <Link to="/stacks/help?learn">{text.value.learn}</Link>;
}
