import type en from '../en/device';

export default {
  install: 'Instalar',
  installTitle: 'Instalar o Sixfold',
  installPitch: 'A um toque na tela inicial, mesmo offline.',
  noThanks: 'Não, valeu',
  tapShare: 'No Safari, toque em Compartilhar',
  addToHomeScreen: 'Escolha “Adicionar à Tela de Início”',
  separateStorage:
    'O app instalado começa vazio. Para levar suas partidas, antes escolha um apelido ou exporte-as nas configurações.',
  offline: {
    ready: 'Pronto para jogar offline',
    preparing: 'Ainda não está pronto para jogar offline',
    impossible: 'Jogar offline exige um endereço HTTPS',
  },
  migration: {
    title: 'Trazendo suas partidas',
    working: 'O Sixfold foi atualizado. Isso leva um instante.',
    blocked:
      'Suas partidas estão seguras, mas ainda não podem ser abertas. Feche as outras abas do Sixfold ou libere espaço neste aparelho.',
    playMeanwhile: 'Jogar enquanto isso',
  },
  storage: {
    unavailable: 'Armazenamento indisponível. Dá para jogar, mas suas partidas não são salvas.',
    silent: 'O armazenamento não responde. Suas partidas voltam assim que ele responder.',
    full: 'Armazenamento cheio. Dá para jogar, mas suas partidas não são salvas.',
    damaged: 'Uma partida danificada foi posta de lado. As outras estão seguras.',
    newer:
      'Uma partida de uma versão mais nova ficou intacta. Atualize o Sixfold para abri-la e salvar.',
  },
} satisfies typeof en;
