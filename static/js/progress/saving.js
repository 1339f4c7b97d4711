// Between a page's game and what is saved of it.

import { counted } from "../game/notices.js";
import { foresee } from "../game/preview.js";
import { opening, standing } from "../game/queue.js";
import { byPrecedence, factsOf, file, gamesOf, isSame, movesIn, names, pressesIn } from "./games.js";
import { better, day, hasBegun, keepsStreak, stars } from "./results.js";
import { read, session, write } from "./store.js";

const KEPT_BOARDS = 50;
export const openedOn = day();

/** @type {(setting: Setting, game: Game, view: View) => Saved} */
export function savedOf(setting, game, view) {
  const { answer, actions, played, when, spent } = standing(game);
  const times = { when, spent: spent === null ? undefined : Math.round(spent) };
  if (!played || !view.moves) return times;
  // Asking for help is left out, so that a request which the server cannot answer locks no puzzle.
  const unsent = actions.filter(([name, value]) => name !== "do" || /undo|redo|restart/.test(value));
  const title = `${setting.title}: ${counted(view.moves, "move")}`;
  return {
    link: answer.address.slice("/p/".length),
    title,
    played,
    ...times,
    ...(unsent.length && { unsent }),
  };
}

/**
 * The game to go on with: the winner if the page resumes, and otherwise the one in its address.
 * @type {(setting: Setting, game: Game, when?: number) => Game}
 */
export function resumed(setting, game, when) {
  const best = read(`best:${game.name}`);
  const win = best?.link && {
    link: best.link,
    unsent: best.unsent,
    spent: best.seconds * 1000,
    played: 0,
    won: true,
  };
  /** @type {(saved: Saved) => boolean} */
  const isAskedFor = (saved) =>
    `/p/${saved.link}` === game.answer.address && (!saved.unsent || saved.when === when);
  // A solved level is there to be played again, and a solved day to show its result.
  /** @type {Saved[]} */
  const games = [...(win && (setting.day || isAskedFor(win)) ? [win] : []), ...gamesOf(game.name)];
  const saved = setting.resumes
    ? games.filter(({ aside }) => !aside).sort(byPrecedence)[0]
    : games.find(isAskedFor);
  if (!saved) return game;
  const address = saved.link ? `/p/${saved.link}` : game.answer.address;
  const answer =
    address === game.answer.address
      ? game.answer
      : { ...game.answer, address, lights: "", moves: movesIn(saved) };
  const spent = Number.isFinite(saved.spent) ? Number(saved.spent) : saved.link ? null : game.spent;
  return opening(game, {
    ...game,
    answer,
    actions: saved.unsent ?? [],
    played: pressesIn(saved),
    when: saved.when ?? 0,
    spent,
  });
}

/** @type {(setting: Setting, first: Game) => (game: Game) => void} Gives what saves each state of a game. */
export function saver(setting, first) {
  const { name } = setting;
  let [entry, before] = [first.entry, foresee(setting, first)];
  let last = savedOf(setting, first, before);
  if (last.link && !before.won && !gamesOf(name).some((saved) => !saved.aside && isSame(saved, last)))
    save(name, last, last);
  if (setting.day === openedOn && !stars(name)) note(name, { onTime: true });

  return (game) => {
    const view = foresee(setting, game);
    const now = savedOf(setting, game, view);
    // Undo takes back one move. A game that is left in any other way is set aside.
    const isLeft = !before.won && (game.entry !== entry || view.moves < before.moves - 1);
    if (view.won) {
      if (now.link) saveWin(setting, view, now, before.won ? undefined : last, isLeft);
    } else {
      // Another tab may have gone on from here, and then the time alone is nothing to save.
      const isNews = now.when !== last.when || !isSame(now, last);
      if (isNews || gamesOf(name).some((saved) => isSame(saved, now))) save(name, now, last, isLeft);
      if (view.helped && (game.when || game.answer.overlay) && !factsOf(name).helped)
        note(name, { helped: true });
    }
    [entry, before, last] = [game.entry, view, now];
  };
}

/** @type {(name: string, facts: Facts) => void} */
export function note(name, facts) {
  file(name, gamesOf(name), facts);
}

/** @type {(name: string, now: Saved, last: Saved, isLeft?: boolean) => void} */
function save(name, now, last, isLeft) {
  const others = gamesOf(name).filter((saved) => !isSame(saved, last) && !isSame(saved, now));
  file(name, [now, ...others, ...(isLeft ? [{ ...last, aside: true }] : [])]);
  if (now.link) askToKeep();
}

/** @type {(setting: Setting, view: View, now: Saved, last: Saved | undefined, isLeft: boolean) => void} */
function saveWin(
  { name, level, day: date },
  { moves, helped, stars: won },
  { link, unsent, spent },
  last,
  isLeft,
) {
  const counts = won && (!date || hasBegun(date));
  const win = { moves, seconds: spent && Math.floor(spent / 1000), helped, link, unsent };
  if (counts && (level || date)) write(`best:${name}`, better(read(`best:${name}`), win));
  if (!last) return; // The win is known already, and this was its link arriving.
  const result = date && !keepsStreak(date, factsOf(name), openedOn) ? `late:${date}` : name;
  if (counts) write(result, Math.max(stars(result), won));
  const others = gamesOf(name).filter((saved) => isLeft || !isSame(saved, last));
  file(
    name,
    others.map((saved) => ({ ...saved, aside: true })),
    { helped: undefined, onTime: undefined },
  );
  askToKeep();
}

/** Once a tab, as some browsers ask the player. */
function askToKeep() {
  if (session.read("asked") || !session.write("asked", true)) return;
  navigator.storage?.persist?.();
}

/** Free play has no end of boards, so the oldest go, and those that are untouched before any other. */
export function forgetOldBoards() {
  /** @type {(name: string) => number} */
  const lastPlayed = (name) => Math.max(0, ...gamesOf(name).map(({ link, when }) => (link && when) || 0));
  const boards = names("board:").sort((one, other) => lastPlayed(other) - lastPlayed(one));
  for (const name of boards.slice(KEPT_BOARDS)) file(name, [], { helped: undefined });
}
