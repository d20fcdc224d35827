import { formatNumber, plural } from '../../platform/i18n/format';
import type en from '../en/settings';

export default {
  display: 'Aparência',
  language: 'Idioma',
  theme: 'Tema',
  auto: 'Auto',
  light: 'Claro',
  dark: 'Escuro',
  animationSpeed: 'Velocidade das animações',
  slow: 'Lenta',
  normal: 'Normal',
  fast: 'Rápida',
  game: 'Jogo',
  sound: 'Som',
  vibration: 'Vibração',
  noVibration: 'Indisponível neste aparelho',
  symbols: 'Símbolos',
  symbolsHint: 'Uma forma para cada cor',
  noTools: 'Jogar sem ferramentas',
  noToolsHint: 'Oculta o martelo e a troca no Stacks',
  data: 'Conta e dados',
  account: 'Conta',
  dataHint:
    'Guarde suas partidas em um arquivo ou traga as de outro aparelho. Não precisa de conta.',
  export: 'Exportar',
  import: 'Importar',
  working: 'Um instante…',
  exported: (count) => plural(count, '# partida exportada.', '# partidas exportadas.'),
  imported: (count) =>
    count === 0
      ? 'Você já tem todas as partidas deste arquivo.'
      : plural(count, '# partida adicionada.', '# partidas adicionadas.'),
  updated: (count) => plural(count, '# partida atualizada.', '# partidas atualizadas.'),
  nothingChanged: 'Nada foi alterado.',
  faults: {
    tooLarge: (megabytes) => `Este arquivo passa de ${formatNumber(megabytes)} MB.`,
    notAnExport: () => 'Este arquivo não foi exportado das configurações do Sixfold.',
    cutShort: () => 'Este arquivo está danificado ou incompleto.',
    newer: () => 'Este arquivo é de uma versão mais nova: atualize o Sixfold antes.',
    badGame: (number) => `A partida ${formatNumber(number)} deste arquivo está danificada.`,
    storage: () => 'Armazenamento cheio ou indisponível.',
  },
  app: 'Aplicativo',
  version: 'Versão',
  checkForUpdates: 'Verificar atualizações',
  update: {
    checking: 'Verificando…',
    updating: 'Atualizando…',
    upToDate: 'O Sixfold está atualizado.',
    offline: 'Você está offline. Tente de novo quando se conectar.',
    unreachable: 'Não foi possível acessar o servidor. Verifique sua conexão.',
    serverDown: 'O servidor está fora do ar no momento. Tente mais tarde.',
    slow: 'O servidor está lento. A atualização será aplicada assim que chegar.',
    failed: 'O download falhou. Esta versão continua funcionando.',
  },
} satisfies typeof en;
