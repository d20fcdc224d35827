// What two devices should hold, worked out from what their players did and from nothing that the app stores.
import { continues } from '@sixfold/engine';

/** A place is a device and an owner. */
const placeOf = (device, owner) => `${device}/${owner}`;

export function createModel() {
  /** By place, and then by game: every line of actions that was reached there. */
  const places = new Map();
  const games = new Map();

  function heldAt(device, owner) {
    const place = placeOf(device, owner);
    if (!places.has(place)) places.set(place, new Map());
    return places.get(place);
  }

  function copy(from, to, ids = from.keys()) {
    for (const id of ids) to.set(id, new Set([...(to.get(id) ?? []), ...(from.get(id) ?? [])]));
  }

  const isUndone = (id, line) => games.get(id).undone.some((undone) => continues(undone, line));

  return {
    games,
    heldAt,
    isUndone,
    /** @param isSent whether the line is one that the server should get */
    play(device, { owner, id, game }, line, isSent) {
      if (!games.has(id)) games.set(id, { game, undone: [], sent: new Set() });
      copy(new Map([[id, [line]]]), heldAt(device, owner));
      if (isSent) games.get(id).sent.add(line);
    },
    undo(device, { owner, id }, line) {
      games.get(id).undone.push(line);
      copy(new Map(), heldAt(device, owner), [id]);
    },
    import: (from, to, owner) => copy(heldAt(from, owner), heldAt(to, owner)),
    claim(device, owner, ids) {
      copy(heldAt(device, ''), heldAt(device, owner), ids);
      for (const id of ids) heldAt(device, '').delete(id);
    },

    /** After a last sync: the lines that must be at a place, and the games that may be. */
    expectedAt(device, owner) {
      const must = new Map();
      copy(heldAt(device, owner), must);
      const may = new Set(must.keys());
      for (const [id, lines] of owner === '' ? [] : heldAt(1 - device, owner)) {
        const sent = [...lines].filter((line) => games.get(id).sent.has(line));
        if (sent.length > 0) may.add(id);
        // A dead end that was undone may have been sent first, or not.
        const standing = sent.filter((line) => !isUndone(id, line));
        if (standing.length > 0) copy(new Map([[id, standing]]), must);
      }
      return { must, may };
    },
  };
}
