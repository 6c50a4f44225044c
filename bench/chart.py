"""The speed comparison as an SVG."""

from html import escape

LEFT, WIDTH, ROW = 190, 440, 26
COLOURS = "#c98a1b", "#6b5ca5"


def bar_chart(bars: dict[str, tuple[float, float]]) -> str:
    """A bar for each name: its server's microseconds, then its database's."""
    scale, height = WIDTH / max(map(sum, bars.values())), ROW * (len(bars) + 2)
    key = " and ".join(
        f'<tspan fill="{colour}" font-weight="bold">{part}</tspan>'
        for colour, part in zip(COLOURS, ("server", "database"), strict=True)
    )
    parts = [f'<text x="{LEFT}" y="22">CPU µs a move: {key}</text>']
    for row, (name, values) in enumerate(bars.items(), 1):
        x, y = float(LEFT), ROW * row + 12
        parts.append(f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{escape(name)}</text>')
        for colour, value in zip(COLOURS, values, strict=True):
            size = f'width="{value * scale:.0f}" height="18"'
            parts.append(f'<rect x="{x:.0f}" y="{y}" {size} fill="{colour}"/>')
            x += value * scale
        parts.append(f'<text x="{x + 6:.0f}" y="{y + 14}">{sum(values):,.0f}</text>')
    frame = f'viewBox="0 0 700 {height}" font-family="sans-serif" font-size="13"'
    background = '<title>CPU a move</title><rect width="100%" height="100%" fill="#fff"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{background}{"".join(parts)}</svg>\n'
