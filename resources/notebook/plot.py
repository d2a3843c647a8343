# Draws a Run's times as SVG, so that the notebook needs no library.
import html
import math

COLOURS = ["#E69F00", "#D55E00", "#0072B2", "#009E73", "#2B2F36", "#56B4E9", "#CC79A7", "#6A4FC4", "#8C8C8C",
           "#A3195B", "#7F9A00", "#7A4B1E"]
COLOURED_ROLES = ["cpu-one-thread", "cpu-all-threads", "kernel", "with-copies", "peer"]
SIZE_TITLES = {"elements": "Elements", "bytes": "Bytes", "microseconds": "The kernel's length in microseconds",
               "matrix-side": "Side of the matrix", "picture-side": "Side of the picture"}


class Shown:
    """What a notebook shows when a cell ends with it."""

    def __init__(self, kind, text):
        self.kind, self.text = kind, text

    def _repr_mimebundle_(self, **_):
        return {self.kind: self.text}


def with_prefix(value, units):
    scale, name = next((unit for unit in units if value >= 0.9995 * unit[0]), units[-1])
    return f"{value / scale:.3g}{name}"


def as_time(seconds):
    return with_prefix(seconds, [(1, " s"), (1e-3, " ms"), (1e-6, " µs"), (1e-9, " ns")])


def as_count(count):
    return with_prefix(count, [(1e9, "G"), (1e6, "M"), (1e3, "k"), (1, "")])


def colours_of(all_series):
    """The first series of a role has the colour that it has in Warpdesk."""
    roles = [series["role"] for series in all_series]
    spare = iter([index for index, role in enumerate(COLOURED_ROLES) if role not in roles] + list(range(5, 205)))
    styles = [COLOURED_ROLES.index(role) if role in COLOURED_ROLES and role not in roles[:index] else next(spare)
              for index, role in enumerate(roles)]
    return [COLOURS[style % len(COLOURS)] for style in styles]


def log_axis(values, start, end):
    """Returns the axis's ticks, and a function from a value to its place."""
    low, high = math.floor(math.log10(min(values))), math.floor(math.log10(max(values))) + 1
    return ([10.0 ** power for power in range(low, high + 1)],
            lambda value: round(start + (end - start) * (math.log10(value) - low) / (high - low), 1))


def draw(run, title, labels):
    """Returns the SVG, or None if the Run has no times."""
    across = "blockSize" if len(run["sweep"]["blockSizes"]) > 1 else "size"
    timed = [point for point in run["points"] if point["timing"] and point["timing"]["medianSeconds"] > 0]
    if not timed:
        return None
    left, right, top, bottom = 80, 640, 70, 430
    x_ticks, x_of = log_axis([point[across] for point in timed], left, right)
    y_ticks, y_of = log_axis([point["timing"]["medianSeconds"] for point in timed], bottom, top)

    def text(x, y, words, style=""):
        return f'<text x="{x}" y="{y}" {style}>{html.escape(words)}</text>'

    machine = run["machine"]
    facts = [machine["gpus"][0]["name"], machine["cpu"]["name"], run["profile"]["type"], run["origin"]]
    facts += [] if run["lesson"]["caches"] == "unused" else [run["lesson"]["caches"] + " caches"]
    facts += [] if run["outcome"] == "completed" else ["unfinished"]
    size_title = run["lesson"].get("axis") or SIZE_TITLES.get(run["lesson"]["sizeUnit"], "Size")
    x_title = "Threads per block" if across == "blockSize" else size_title
    parts = ['<rect width="100%" height="100%" fill="white"/>',
             text(left, 28, title + ": median time, where lower is faster", 'font-size="18" font-weight="bold"'),
             text(left, 50, "  ·  ".join(facts), 'fill="#5F6875"'),
             text((left + right) / 2, bottom + 44, x_title, 'text-anchor="middle"')]
    for tick in x_ticks:
        parts += [f'<path d="M{x_of(tick)} {top}V{bottom}" stroke="#D9DDE3"/>',
                  text(x_of(tick), bottom + 20, as_count(tick), 'text-anchor="middle"')]
    for tick in y_ticks:
        parts += [f'<path d="M{left} {y_of(tick)}H{right}" stroke="#D9DDE3"/>',
                  text(left - 8, y_of(tick) + 4, as_time(tick), 'text-anchor="end"')]
    row = top
    for series, colour in zip(run["lesson"]["series"], colours_of(run["lesson"]["series"])):
        dots = sorted((x_of(point[across]), y_of(point["timing"]["medianSeconds"]))
                      for point in timed if point["series"] == series["id"])
        if dots:
            row += 22
            line = " ".join(f"{x},{y}" for x, y in dots)
            parts += [f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>']
            parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in dots + [(right + 24, row - 4)]]
            parts += [text(right + 36, row, labels[series["id"]])]
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="960" height="{max(490, row + 20)}" font-size="13" '
            f'font-family="sans-serif" fill="#1B2028">{"".join(parts)}</svg>')
