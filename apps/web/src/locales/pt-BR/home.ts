import type en from '../en/home';

export default {
  tagline: 'Dois jogos de hexágonos. Sem anúncios, sem espera.',
  checkersPitch: 'Atravesse a estrela com as suas dez peças.',
  stacksPitch: 'Junte as cores e provoque uma cascata.',
  carryOn: 'Continuar',
  modes: 'Modos',
  rules: 'Regras',
  account: (name) => (name ? `Conta: ${name}` : 'Conta'),
  more: 'Mais',
} satisfies typeof en;
