import type { ComponentType } from 'preact';
import type { Page } from '../navigation/pages';

/** A page is told which one it is, since one component may serve several. */
type LoadPage = () => Promise<{ default: ComponentType<{ page: Page }> }>;

const stacksGame: LoadPage = () => import('../stacks/GamePage');

export const ROUTES: Partial<Record<Page, LoadPage>> = {
  '/': () => import('../home/HomePage'),

  // Chinese Checkers
  '/checkers': () => import('../checkers/CheckersPage'),
  '/checkers/help': () => import('../checkers/help/HelpPage'),
  '/checkers/replay': () => import('../checkers/replay/ReplayPage'),

  // Stacks
  '/stacks': () => import('../stacks/modes/ModesPage'),
  '/stacks/levels': () => import('../stacks/modes/LevelsPage'),
  '/stacks/level': stacksGame,
  '/stacks/endless': stacksGame,
  '/stacks/counted': stacksGame,
  '/stacks/survival': stacksGame,
  '/stacks/chrono': stacksGame,
  '/stacks/daily': stacksGame,

  // Puzzles and help
  '/stacks/puzzles': () => import('../stacks/puzzles/ChaptersPage'),
  '/stacks/puzzle': () => import('../stacks/puzzles/PuzzlePage'),
  '/stacks/help': () => import('../stacks/help/HelpPage'),

  // Replays
  '/stacks/replay': () => import('../stacks/review/ReplayPage'),
  '/stacks/challenge': () => import('../stacks/challenge/ChallengePage'),

  // Online
  '/account': () => import('../account/AccountPage'),
  '/leaderboards': () => import('../leaderboards/LeaderboardsPage'),

  // The player's own
  '/progress': () => import('../progress/ProgressPage'),
  '/settings': () => import('../settings/SettingsPage'),
};
