import type { VNode } from 'preact';
import { type Language, language } from '../i18n/language';
import { hrefOf } from '../navigation/address';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { useHeading } from '../ui/Screen';

/** Kept out of the catalogues, since what failed may be the loading of a catalogue. */
const TEXT: Record<Language, Record<'title' | 'advice' | 'reload' | 'home', string>> = {
  en: {
    title: 'Something went wrong',
    advice: 'Your saved games are safe.',
    reload: 'Reload',
    home: 'Home',
  },
  fr: {
    title: 'Un problème est survenu',
    advice: 'Tes parties enregistrées sont intactes.',
    reload: 'Recharger',
    home: 'Accueil',
  },
  'pt-BR': {
    title: 'Algo deu errado',
    advice: 'Suas partidas salvas estão seguras.',
    reload: 'Recarregar',
    home: 'Início',
  },
};

export function FailurePage(): VNode {
  const text = TEXT[language.value];
  const heading = useHeading(text.title);
  return (
    <div class="screen">
      <main class="failure">
        <h1 ref={heading} tabIndex={-1}>
          {text.title}
        </h1>
        <EmptyState icon="warning" message={text.advice}>
          <div class="row">
            <Button onClick={() => location.assign(hrefOf('/'))}>{text.home}</Button>
            <Button look="primary" onClick={() => location.reload()}>
              {text.reload}
            </Button>
          </div>
        </EmptyState>
      </main>
    </div>
  );
}
