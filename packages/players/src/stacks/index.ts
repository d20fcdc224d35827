export { autoplay, MS_PER_STACK, PLAYER_NAMES, type PlayerName, playOn } from './autoplay';
export { fastCascade } from './fast-cascade';
export { colourOf, pack, type Packed, PACKED_FREE } from './packed';
