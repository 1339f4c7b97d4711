// A daily puzzle's page: the streak, whether a win here keeps it, and the time to the next puzzle.

const address = (name) => document.querySelector(`script[src*='/${name}.js']`).src;
const { stars, day, streak, watch } = await import(address("store"));
const { keepsStreak } = await import(address("progress"));

const date = document.getElementById("memory").dataset.day;
const note = document.getElementById("day-note");

function timeToMidnight() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function noteText(solved) {
  const inTime = stars(`daily:${date}`);
  if (date === day() && inTime) return `Solved today. Next puzzle in ${timeToMidnight()}.`;
  if (date === day()) return solved ? "You solved this before its day. Win it again to extend your streak." : "";
  if (inTime) return "You solved this one in time for your streak.";
  if (keepsStreak()) return "This is not today's puzzle where you are, but a win counts for your streak.";
  const which = date < day() ? "an earlier day" : "a day to come";
  return `This is ${which}. ${solved ? "Your" : "A"} win is kept, but does not extend your streak.`;
}

function show() {
  const solved = stars(`daily:${date}`) || stars(`late:${date}`);
  document.getElementById("streak").textContent = (solved ? "✓ " : "") + (streak() ? `· ${streak()}-day streak` : "");
  document.getElementById("to-today").hidden = date === day();
  note.textContent = noteText(solved);
  note.hidden = !note.textContent;
}

watch(show);
setInterval(show, 10_000);
