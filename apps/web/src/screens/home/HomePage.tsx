import './home.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from '../../platform/navigation/Link';
import { type Page, pageAt } from '../../platform/navigation/pages';
import { account } from '../../runtime/sync/account';
import OutboxIndicator from '../shared/OutboxIndicator';
import { onChange } from '../../runtime/storage/changes';
import { owner } from '../../runtime/storage/owner';
import { peekSlots } from '../../runtime/storage/slots';
import { Button } from '../../platform/ui/Button';
import { Icon } from '../../platform/ui/Icon';
import { NewsLine } from '../../platform/ui/notices';
import { useHeading } from '../../platform/ui/Screen';
import { common } from '../../platform/ui/text';
import { InstallOffer } from '../../platform/updates/InstallOffer';
import { CheckersArt, Logo, StacksArt } from './art';
import { text } from './text';

/** The pages with a game in progress, last played first. A game's slot is named after its page. */
function usePagesUnderWay(): Page[] {
  const [pages, setPages] = useState<Page[]>([]);
  useEffect(() => {
    async function read(): Promise<void> {
      const slots = await peekSlots();
      const latestFirst = [...slots.values()].sort((a, b) => b.playedAt - a.playedAt);
      setPages(latestFirst.flatMap(({ name }) => pageAt(name) ?? []));
    }
    void read();
    return onChange(() => void read());
  }, [owner.value]);
  return pages;
}

interface GameCardProps {
  name: string;
  pitch: string;
  art: VNode;
  to: Page;
  underWay: boolean;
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
        <Link class="button primary" to={to} aria-label={`${verb}: ${name}`}>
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
  const underWay = usePagesUnderWay();
  const stacksUnderWay = underWay.find((page) => page.startsWith('/stacks/'));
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
          to={stacksUnderWay ?? '/stacks/level'}
          underWay={stacksUnderWay !== undefined}
        >
          <Button to="/stacks">{text.value.modes}</Button>
        </GameCard>
        <GameCard
          name={words.checkers}
          pitch={text.value.checkersPitch}
          art={<CheckersArt />}
          to="/checkers"
          underWay={underWay.includes('/checkers')}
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
