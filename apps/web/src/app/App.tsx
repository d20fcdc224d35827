import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { withText } from '../i18n/catalogue';
import { address } from '../navigation/address';
import type { Page } from '../navigation/pages';
import { sleep } from '../sleep';
import { sessionOpened } from '../storage/use-session';
import { Confirmation } from '../ui/confirm';
import { LiveRegion } from '../ui/LiveRegion';
import { Notices } from '../ui/notices';
import { FailurePage } from './FailurePage';
import { NotFoundPage } from './NotFoundPage';
import { ROUTES } from './routes';

interface Shown {
  page: Page | undefined;
  View: ComponentType<{ page: Page }>;
}

async function load(page: Page | undefined): Promise<Shown> {
  const route = page && ROUTES[page];
  const module = await withText(route?.() ?? Promise.resolve({ default: NotFoundPage }));
  return { page, View: module.default };
}

/** The last page stays on screen until the next one and its texts are there. */
function usePage(): Shown | undefined {
  const [shown, show] = useState<Shown>();
  const { page } = address.value;

  useLayoutEffect(() => {
    let wanted = true;
    void load(page)
      .catch((): Shown => ({ page, View: FailurePage }))
      .then((loaded) => {
        if (!wanted) return;
        show(loaded);
        scrollTo(0, 0);
      });
    return () => {
      wanted = false;
    };
  }, [page]);
  return shown;
}

/** Waits for the first board, so that nothing competes with it for a slow connection. */
function useBackground(hasShownPage: boolean): void {
  useEffect(() => {
    if (!hasShownPage) return;
    void sessionOpened()
      .then(() => sleep())
      .then(() => import('./background'))
      .then(({ startBackground }) => startBackground())
      .catch((error: unknown) => console.error(error));
  }, [hasShownPage]);
}

export function App(): VNode | null {
  const shown = usePage();
  useBackground(shown !== undefined);
  const failure: unknown = useErrorBoundary((error) => console.error(error))[0];

  if (failure) return <FailurePage />;
  if (!shown) return null;
  return (
    <>
      <shown.View key={shown.page} page={shown.page ?? '/'} />
      {shown.View !== FailurePage && <Notices />}
      <Confirmation />
      <LiveRegion />
    </>
  );
}
