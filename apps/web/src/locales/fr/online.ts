import { plural } from '../../platform/i18n/format';
import type en from '../en/online';

export default {
  waiting: (count) => plural(count, '# partie à envoyer', '# parties à envoyer'),
  signInAgain: 'Reconnecte-toi',
  stacks: (count) => plural(count, '# pile', '# piles'),
  accountGone: (name) =>
    `Le compte « ${name} » a été supprimé. Ses parties restent sur cet appareil.`,
  lateDaily: (date) =>
    `Ton défi du ${date} est arrivé après la clôture du classement. Il ne compte que dans Ma progression.`,
  lateDailies: (count) =>
    `${count} de tes défis du jour sont arrivés après la clôture du classement. Ils ne comptent que dans Ma progression.`,
  tryAgain: (when) => `Réessaie ${when}.`,
  fork: {
    title: 'Cette partie a deux suites',
    explanation: "Laquelle veux-tu continuer ? L'autre est gardée, dans Ma progression.",
    here: 'Cet appareil',
    elsewhere: 'Autre appareil',
  },
  failures: {
    offline: 'Tu es hors ligne.',
    unreachable: 'Le serveur est injoignable. Vérifie ta connexion.',
    no_server: "Cette copie de Sixfold n'a pas de serveur, donc ni pseudos ni classements.",
    unknown: 'Une erreur est survenue.',
    unavailable: 'Le serveur est indisponible pour le moment.',
    signed_out: 'Cet appareil a été déconnecté.',
    wrong_name_or_pin: 'Pseudo ou code PIN incorrect.',
    daily_still_open: 'Cette partie sera visible une fois le défi terminé.',
    not_found: "Ce n'est plus sur le serveur.",
    name_taken: 'Ce pseudo est déjà pris.',
    name_look_alike: 'Ce pseudo ressemble trop à un pseudo déjà pris.',
    name_length: 'Un pseudo a de 2 à 20 caractères.',
    name_invisible: 'Ce pseudo contient un caractère invisible.',
    name_characters: "Utilise seulement des lettres, des chiffres, des espaces et - _ . '",
    name_mixed_scripts: 'Ce pseudo mélange des alphabets.',
    name_emoji: "Un pseudo ne peut pas contenir d'émoji.",
    name_offensive: 'Ce pseudo peut choquer. Choisis-en un autre.',
    name_barred: 'La modération a retiré ce pseudo.',
    sign_ups_closed: "Ce serveur n'accepte plus d'inscriptions. Tu peux jouer sans pseudo.",
    invitation_wrong: "Ce n'est pas le mot d'invitation.",
    pin_format: 'Un code PIN a de 6 à 12 chiffres.',
    pin_obvious: 'Ce code PIN est trop facile à deviner.',
    seed_taken: "Cette partie a déjà été envoyée par quelqu'un d'autre.",
    too_large: "C'est trop long pour être envoyé.",
    illegal_run: 'Cette partie ne suit pas les règles.',
    run_removed: 'La modération a retiré cette partie.',
    unknown_rules: 'Le serveur doit être mis à jour.',
    future_daily: "Ce défi n'a pas commencé. Vérifie la date de cet appareil.",
    storage_full: 'Ton compte est plein.',
    too_many_requests: 'Le serveur est occupé.',
    too_many_guesses: 'Trop de codes PIN incorrects.',
  },
} satisfies typeof en;
