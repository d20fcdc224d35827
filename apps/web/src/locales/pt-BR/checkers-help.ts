import type en from '../en/checkers-help';

export default {
  title: 'Como jogar',
  rules: {
    title: 'As regras',
    lines: [
      'Leve suas dez peças até a ponta oposta, o seu destino. O vermelho começa, e a vez segue em sentido horário.',
      'Mova uma peça: um passo para uma casa vizinha vazia, ou uma série de saltos. O salto passa em linha reta sobre uma peça vizinha, de qualquer cor, até a casa vazia logo atrás. Pare após qualquer salto. Nada é capturado.',
      'Os saltos podem passar por qualquer ponta, mas a jogada só termina no meio, na sua ponta ou no seu destino. Peça que chegou ao destino não sai mais dele.',
      'A cor que não tem jogada passa a vez.',
      'Vence quem preencher o destino primeiro. Com três ou mais, os outros podem continuar; as peças de quem terminou ficam congeladas e ainda podem ser saltadas.',
    ],
  },
  blocking: {
    title: 'A regra contra bloqueio',
    lines: [
      'Ficar parado não segura ninguém: as peças deixadas na ponta de saída contam para a cor que vai para lá. Você termina quando o destino está cheio de peças suas e do dono da ponta, com pelo menos uma sua.',
      'A cor que nunca mais pode terminar por causa de peças congeladas está bloqueada de vez e fica em último.',
    ],
  },
  ladder: {
    title: 'Suba uma escada',
    captions: [
      'Faça a jogada indicada; o azul espera. Um passo põe o primeiro degrau.',
      'Agora a peça da linha 16 dá dois saltos e avança quatro linhas.',
      'Ela vira um novo degrau: a próxima também avança quatro linhas.',
      'Nove linhas em três jogadas; com passos, seriam três.',
    ],
    next: 'Próxima jogada',
    again: 'Recomeçar',
  },
  tips: {
    title: 'Dicas',
    lines: [
      'Monte escadas: peças em fila, com uma casa entre elas. Os adversários também podem subir.',
      'Não deixe peça para trás: sem ter o que saltar, ela vai a pé até o fim.',
      'Fique pelo meio e preencha o destino a partir do fundo.',
    ],
  },
  keys: {
    title: 'Toque e teclado',
    lines: [
      'Toque numa peça e depois numa casa marcada, ou arraste-a até lá.',
      'Tab percorre as peças que podem mover; Enter escolhe uma.',
      'Tab então percorre as casas marcadas. Enter move; Esc solta a peça.',
      'As setas exploram o tabuleiro todo.',
    ],
  },
  undo: {
    title: 'Desfazer',
    lines: [
      'Com uma só pessoa na tela, Desfazer volta a sua última jogada e as respostas do computador, até 60 jogadas atrás. Com duas ou mais pessoas, não dá para desfazer.',
    ],
  },
  origin: {
    title: 'De onde vem o jogo',
    lines: [
      'Não da China. Surgiu na Alemanha, nos anos 1890, como Stern-Halma, uma variante do Halma numa estrela. O nome “chinês” veio depois, nos Estados Unidos.',
    ],
  },
} satisfies typeof en;
