"""The one palette of the pages' boards, the SVG drawings and the PNG previews."""

COLOURS = {
    "night": "#0d1017",
    "frame": "#131722",
    "felt": "#1f6b50",
    "bright": "#eef2fa",
    "dim": "#a0aac0",
    "on-lamp": "#1f1600",
    "ring": "#4fd4ff",
    "witness": "#ff8fa3",
}
# By state.
LAMPS = (
    "#2a3145",
    "#ffc247",
    "#6ee7a8",
    "#ff9ec4",
    "#b9a5ff",
    "#ff9a62",
    "#d9f26b",
    "#f4f1ea",
    "#8fb8ff",
    "#5fd9d0",
    "#e08cf0",
    "#c9a98a",
)
PIECES = ("#e9e7df", "#11141c")
