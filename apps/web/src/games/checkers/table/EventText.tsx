import type { CheckersEvent, Step } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import type { SeatNames } from '../../shared/checkers-seats';
import { Named } from '../../shared/Named';
import { eventInWords, nameBehind } from '../words';

interface EventTextProps {
  event: CheckersEvent;
  step: Step;
  names: SeatNames;
}

export function EventText({ event, step, names }: EventTextProps): VNode {
  return <Named name={nameBehind(event, step, names)} say={(name) => eventInWords(event, name)} />;
}
