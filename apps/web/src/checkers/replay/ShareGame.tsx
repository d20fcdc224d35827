import type { CheckersRun } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { hrefOf } from '../../navigation/address';
import { ShareButton } from '../../review/ShareButton';
import { text } from '../text';
import { sharedAddress } from './address';

export function ShareGame({ run, iconOnly }: { run: CheckersRun; iconOnly?: boolean }): VNode {
  const message = async (): Promise<string> =>
    `${text.value.invitation} ${hrefOf(await sharedAddress(run))}`;
  return <ShareButton label={text.value.share} iconOnly={iconOnly} message={message} />;
}
