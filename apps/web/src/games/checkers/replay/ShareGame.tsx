import type { CheckersRun } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { hrefOf } from '../../../platform/navigation/address';
import { ShareButton } from '../../shared/ShareButton';
import { text } from '../text';
import { sharedAddress } from './address';

export function ShareGame({ run, iconOnly }: { run: CheckersRun; iconOnly?: boolean }): VNode {
  const message = async (): Promise<string> =>
    `${text.value.invitation} ${hrefOf(await sharedAddress(run))}`;
  return <ShareButton label={text.value.share} iconOnly={iconOnly} message={message} />;
}
