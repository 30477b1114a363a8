// One round's points, for the preview and for provisional totals.
// scorekeeper/rules/scoring.py decides; both are tested on the same cases.

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function handPoints(game, side, hand) {
  const values = game.values[side ?? "light"];
  return sum(hand.cards.map((code) => values[code] ?? 0)) + (hand.loose ?? 0);
}

const teamOf = (game, id) => game.players.find((player) => player.id === id)?.team ?? id;

export const opponents = (game, round) =>
  round.seats.filter((id) => teamOf(game, id) !== teamOf(game, round.out));

export function seatNumber(game, { seats, dealer }, id) {
  const first = game.rotating ? seats.indexOf(dealer) + 1 : 0;
  return ((seats.indexOf(id) - first + seats.length) % seats.length) + 1;
}

export function roundPoints(game, round) {
  const worth = (hand) => (hand ? handPoints(game, round.side, hand) : 0);
  const owes = (id) =>
    game.method === "B-seat" ? seatNumber(game, round, id) : worth(round.hands[id]);
  const owed = opponents(game, round).map((id) => [id, owes(id)]);
  const amounts = owed.map(([, points]) => points);
  const charges = [...owed, ...round.resting.map((id) => [id, Math.max(0, ...amounts)])];

  function score(team) {
    const wentOut = team === teamOf(game, round.out);
    if (game.method === "A") return wentOut ? sum(amounts) + worth(round.pile) : 0;
    return wentOut
      ? 0
      : sum(charges.map(([id, points]) => (teamOf(game, id) === team ? points : 0)));
  }
  return Object.fromEntries(game.players.map(({ id }) => [id, score(teamOf(game, id))]));
}
