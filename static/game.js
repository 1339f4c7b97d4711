// The game on this page, for the scripts that remember it.

const { read, write } = await import(document.querySelector("script[src*='/store.js']").src);

const celebration = document.getElementById("celebration");

export const about = document.getElementById("memory").dataset;
export const token = () => document.getElementById("here").value.split("/").pop();
export const moves = () => Number(document.getElementById("moves").textContent);
export const won = () => Number(celebration.dataset.stars ?? 0);
export const helped = () => "helped" in celebration.dataset;
export const begun = () => moves() > 0 || helped();

// What the browser holds of it while it is unfinished.
export const kept = () => read(`game:${about.name}`);
export const amend = (changes) => write(`game:${about.name}`, { ...kept(), ...changes });
