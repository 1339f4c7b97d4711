// Saves the game on this page: where it stands, whether it had help, and its result.

const script = (name) => import(document.querySelector(`script[src*='/${name}.js']`).src);
const { read, write, stars, day, better, unfinished, watch } = await script("store");
const { about, token, moves, won, helped, begun, kept, amend } = await script("game");
const { timeSpent } = await script("timer");

const KEPT_BOARDS = 20;
const HOUR = 3600_000;
const { name, home, day: date } = about;
const maxBatch = Number(document.getElementById("queue").dataset.maxBatch);

// A daily puzzle opened on its day keeps the streak into the small hours.
const openedOn = day();
if (date === openedOn && !stars(name)) amend({ onTime: true });

export function keepsStreak() {
  const dayAt = (hours) => day(0, new Date(Date.now() + hours * HOUR));
  return (date >= openedOn && date <= dayAt(26)) || (kept()?.onTime && date === dayAt(-6));
}

// A win counts only after a press made here, and not when a link arrives with it.
let open = !won();
let played = false;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  for (const [field, value] of detail.requestConfig.formData) {
    open ||= value === "restart" || value === "undo";
    played ||= open && field === "cell";
  }
});

// Help from another visit or tab joins the game with its next batch, so that its link opened as written.
document.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  if (kept()?.helped && !helped() && [...formData].length < maxBatch) formData.append("saw", "solution");
});

function recordWin() {
  const withHelp = helped() || kept()?.helped === true;
  const result = date && !keepsStreak() ? `late:${date}` : name;
  write(result, Math.max(stars(result), withHelp ? 1 : won()));
  const win = { moves: moves(), seconds: timeSpent(1000), helped: withHelp, link: date && token() };
  if (home) write(`best:${name}`, better(read(`best:${name}`), win));
  write(`game:${name}`, null);
}

document.addEventListener("patched", () => {
  if (!won()) {
    const link = begun() ? token() : undefined;
    const title = `${about.title}: ${moves()} ${moves() === 1 ? "move" : "moves"}`;
    amend({ link, title, when: Date.now(), spent: timeSpent(1), helped: helped() || kept()?.helped });
  } else if (played) recordWin();
  else if (open) amend({ link: undefined });
  dispatchEvent(new Event("remembered"));
});

// A link that shows help was help, and so is the solver page, which shows the answer.
if (helped() && document.querySelector("[data-mark=hint], [data-mark=press]")) amend({ helped: true });
for (const type of ["click", "auxclick"]) {
  document.getElementById("edit").addEventListener(type, () => won() || amend({ helped: true }));
}

for (const old of unfinished("game:board:").slice(KEPT_BOARDS)) write(old, null);
watch(() => (document.getElementById("still-helped").hidden = helped() || won() || !kept()?.helped));
