import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { byPrecedence, factsOf, file, gamesOf } from "../../static/js/progress/games.js";

const kept = new Map();
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key) => kept.get(key),
    setItem: (key, value) => kept.set(key, value),
    removeItem: (key) => kept.delete(key),
  },
});
beforeEach(() => kept.clear());

const RANKED = [
  { link: "won", played: 0, won: true, when: 9 },
  { link: "long", played: 9, when: 8 },
  { link: "uncounted", title: "Level 12: 5 moves", when: 7 },
  { link: "first", played: 2, when: 1 },
  { link: "second", played: 2, when: 2 },
  { link: "untitled", when: 3 },
  { when: 99 },
  { link: "aside", played: 50, aside: true, when: 4 },
];
const links = () => gamesOf("level:1").map(({ link }) => link);

test("of any two saved games, the same one wins whichever comes first", () => {
  for (const [at, winner] of RANKED.entries()) {
    for (const loser of RANKED.slice(at + 1)) {
      assert.ok(byPrecedence(winner, loser) < 0 && byPrecedence(loser, winner) > 0, `${at}, ${loser.link}`);
    }
  }
});

test("games that lose are kept behind the winner, in whatever order they arrive", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 50; round++) {
    kept.clear();
    const waiting = [...RANKED.slice(1), RANKED[1]];
    while (waiting.length)
      file("level:1", [...gamesOf("level:1"), ...waiting.splice(below(waiting.length), 1)]);
    assert.deepEqual(links(), ["long", "uncounted", "first", "second", "untitled", "aside"]);
  }
});

test("a game that was set aside can be got back, but is not the one to resume", () => {
  file("level:1", [RANKED.at(-1)]);
  assert.deepEqual(links(), ["aside"]);
  assert.deepEqual([...kept.keys()], ["lightchase:1:others:level:1"]);
});

test("unsent actions make another game of the same link", () => {
  const game = { link: "a", played: 1 };
  file("level:1", [game, { ...game, unsent: [["cell", "r1c1"]] }, { ...game }]);
  assert.deepEqual(links(), ["a", "a"]);
});

test("help stays with the puzzle, whichever game wins", () => {
  file("level:1", [RANKED[3]], { helped: true });
  file("level:1", [RANKED[1]]);
  assert.ok(factsOf("level:1").helped);
});
