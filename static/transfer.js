// Progress as a file, to move it to another device. docs/progress.md gives the format.

const { read, write, keys, stars, better, day } = await import(document.querySelector("script[src*='/store.js']").src);

const FORMAT = 1;
const MAX_BYTES = 5_000_000;
const NOT_OURS = "That is not a progress file from Lightchase.";
const DATE = /\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/.source;
const NAME = `(level:[1-9]\\d{0,3}|daily:${DATE}|board:[0-9a-f]{12})`;

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isFlag = (value) => typeof value === "boolean";
const isText = (value) => typeof value === "string" && value.length <= 200;
const isLink = (value) => typeof value === "string" && /^[\w-]{1,4000}$/.test(value);
const isObject = (value) => value?.constructor === Object;
const optional = (check) => (value) => value === undefined || check(value);
const having = (checks) => (value) => isObject(value) && Object.entries(checks).every(([field, check]) => check(value[field]));

// Each kind of key: what its value must be, and what comes of one from the file and one kept here.
const KINDS = [
  {
    keys: `${NAME}|late:${DATE}`,
    holds: (value) => [1, 2, 3].includes(value),
    merge: (key, value) => Math.max(stars(key), value),
  },
  {
    keys: `best:${NAME}`,
    holds: having({ moves: (moves) => isCount(moves) && moves > 0, seconds: optional(isCount), helped: isFlag, link: optional(isLink) }),
    merge: (key, value) => better(read(key), value),
  },
  {
    keys: `game:${NAME}`,
    holds: having({
      link: optional(isLink),
      title: optional(isText),
      when: optional(isCount),
      spent: optional(isCount),
      helped: optional(isFlag),
      onTime: optional(isFlag),
    }),
    merge(key, value) {
      const kept = read(key);
      return { ...(kept?.when > (value.when ?? 0) ? kept : value), helped: kept?.helped || value.helped };
    },
  },
  { keys: "timer", holds: isFlag, merge: (key, value) => read(key) ?? value },
];

const kindOf = (key) => KINDS.find(({ keys }) => new RegExp(`^(${keys})$`).test(key));
const isSound = ([key, value]) => kindOf(key)?.holds(value);
const tell = (textContent, className = "") => Object.assign(document.getElementById("outcome"), { textContent, className });

async function entriesOf(file) {
  if (file.size > MAX_BYTES) throw Error(`That file is over the limit of ${MAX_BYTES / 1e6} MB.`);
  const content = await file.text().then(JSON.parse).catch(() => null);
  if (content?.lightchase > FORMAT) throw Error("That file is from a newer Lightchase than this one.");
  if (content?.lightchase !== FORMAT || !isObject(content.progress)) throw Error(NOT_OURS);
  const entries = Object.entries(content.progress);
  const damaged = entries.find((entry) => !isSound(entry));
  if (damaged) throw Error(`That file is damaged at “${damaged[0].slice(0, 40)}”.`);
  return entries;
}

function mergeIn(entries) {
  const before = entries.map(([key]) => [key, read(key)]);
  if (entries.every(([key, value]) => write(key, kindOf(key).merge(key, value)))) return;
  // Removals first, to make room for the rest.
  for (const [key, value] of before.sort(([, one], [, other]) => (other === null) - (one === null))) write(key, value);
  throw Error("This browser's storage is blocked or full.");
}

const picker = document.getElementById("import");

picker.addEventListener("change", async () => {
  if (!picker.files.length) return;
  try {
    mergeIn(await entriesOf(picker.files[0]));
    tell("Imported. Where both had a result, the better one is kept.");
    dispatchEvent(new Event("remembered"));
  } catch ({ message }) {
    tell(`${message} Nothing was changed.`, "problem");
  }
  picker.value = ""; // So that the same file can be chosen again.
});

document.getElementById("export").addEventListener("click", () => {
  const progress = Object.fromEntries(keys().sort().map((key) => [key, read(key)]).filter(isSound));
  const file = new Blob([JSON.stringify({ lightchase: FORMAT, progress }, null, 1)], { type: "application/json" });
  const download = `lightchase-${day()}.json`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
  tell(`Exported as ${download}. Import it on your other device.`);
});
