"""Kills the parts of a cluster under games and under packing, and takes a crowd through outages.

python -m bench.faults [--kills 200] [--packing 40] [--crowd 2000] [--seed 1]

A count of 0 leaves that part out. The crowd's part needs Linux, and root to mount a small disk.
"""

import argparse
import json
import signal

from bench.faults import kills, outages, packing

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--packing", type=int, default=40)
parser.add_argument("--crowd", type=int, default=2000)
parser.add_argument("--seed", default="1")
arguments = parser.parse_args()

signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the disk is unmounted.
parts, results = {kills: arguments.kills, packing: arguments.packing, outages: arguments.crowd}, []
for part, size in parts.items():
    if size:
        results.append(part.run(size, arguments.seed))
        print(json.dumps(results[-1], indent=2), flush=True)
faults = "lost", "doubled", "undone", "changed", "late", "errors_logged", "outages_not_reported"
raise SystemExit(any(figures.get(fault) for figures in results for fault in faults))
