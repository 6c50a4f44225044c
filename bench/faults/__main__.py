"""Kills nodes, PostgreSQL and Redis under games, and then takes a crowd through outages.

python -m bench.faults [--kills 200] [--crowd 2000] [--seed 1]

A count of 0 leaves that half out. The crowd's half needs Linux, and root to mount a small disk.
"""

import argparse
import json
import signal

from bench.faults import kills, outages

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--crowd", type=int, default=2000)
parser.add_argument("--seed", default="1")
arguments = parser.parse_args()

signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the disk is unmounted.
halves = []
for half, size in ((kills, arguments.kills), (outages, arguments.crowd)):
    if size:
        halves.append(half.run(size, arguments.seed))
        print(json.dumps(halves[-1], indent=2), flush=True)
faults = "lost", "doubled", "undone", "late", "errors_logged", "outages_not_reported"
raise SystemExit(any(figures.get(fault) for figures in halves for fault in faults))
