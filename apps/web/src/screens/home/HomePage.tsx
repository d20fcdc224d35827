import './home.css';
import type { ComponentChildren, VNode } from 'preact';
import { addressOf } from '../../games/shared/addresses';
import { useStored } from '../../games/shared/use-stored';
import { Link } from '../../platform/navigation/Link';
import type { Destination } from '../../platform/navigation/pages';
import { Button } from '../../platform/ui/Button';
import { Icon } from '../../platform/ui/Icon';
import { NewsLine } from '../../platform/ui/notices';
import { useHeading } from '../../platform/ui/Screen';
import { common } from '../../platform/ui/text';
import { account } from '../../runtime/device';
import { gamesInProgress } from '../../runtime/storage/queries';
import type { GameSummary } from '../../runtime/storage/saved-game';
import OutboxIndicator from '../shared/OutboxIndicator';
import { CheckersArt, Logo, StacksArt } from './art';
import { InstallOffer } from './InstallOffer';
import { text } from './text';

interface GameCardProps {
  name: string;
  pitch: string;
  art: VNode;
  /** Where a new game begins. */
  to: Destination;
  underWay: GameSummary | undefined;
  children?: ComponentChildren;
}

function GameCard({ name, pitch, art, to, underWay, children }: GameCardProps): VNode {
  const verb = underWay ? text.value.carryOn : common.value.play;
  return (
    <section class="card game-card">
      {art}
      <div>
        <h2>{name}</h2>
        <p class="soft">{pitch}</p>
      </div>
      <div class="row">
        <Link
          class="button primary"
          to={underWay ? addressOf(underWay) : to}
          aria-label={`${verb}: ${name}`}
        >
          <Icon name="play" />
          {verb}
        </Link>
        {children}
      </div>
    </section>
  );
}

export default function HomePage(): VNode {
  const heading = useHeading('Sixfold');
  const games = useStored(gamesInProgress);
  const words = common.value;

  return (
    <div class="screen home">
      <header>
        <h1 ref={heading} tabIndex={-1} translate={false}>
          <Logo />
          Sixfold
        </h1>
        <p class="soft">
          <NewsLine>{text.value.tagline}</NewsLine>
        </p>
        <Button icon="person" label={text.value.account(account.value?.name)} to="/account" />
      </header>
      <main>
        <GameCard
          name={words.stacks}
          pitch={text.value.stacksPitch}
          art={<StacksArt />}
          to="/stacks/level"
          underWay={games?.find(({ kind }) => kind === 'stacks')}
        >
          <Button to="/stacks">{text.value.modes}</Button>
        </GameCard>
        <GameCard
          name={words.checkers}
          pitch={text.value.checkersPitch}
          art={<CheckersArt />}
          to="/checkers"
          underWay={games?.find(({ kind }) => kind === 'checkers')}
        >
          <Button to="/checkers/help">{text.value.rules}</Button>
        </GameCard>
      </main>
      <aside class="column">
        <InstallOffer />
        <OutboxIndicator />
      </aside>
      <nav aria-label={text.value.more}>
        <Button icon="trophy" to="/leaderboards">
          {words.leaderboards}
        </Button>
        <Button icon="chart" to="/progress">
          {words.progress}
        </Button>
        <Button icon="settings" to="/settings">
          {words.settings}
        </Button>
      </nav>
    </div>
  );
}
